"""Starts a command so that the permissions of files hold even for root."""
import os

UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
