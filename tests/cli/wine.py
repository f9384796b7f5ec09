"""Runs steward.exe under Wine, in a Windows of its own beside it."""
import contextlib
import ctypes
import os
import shlex
import subprocess

from privileges import UNPRIVILEGED

ADDR_NO_RANDOMIZE = 0x0040000  # of personality(2)


def launcher(program):
    """A file called `steward` that starts the program as the same process, so that a signal reaches it."""
    script = program.parent / "launcher/steward"
    script.parent.mkdir(exist_ok=True)
    script.write_text(f'#!/bin/sh\nexec wine {shlex.quote(str(program))} "$@"\n')
    script.chmod(0o755)
    return script


@contextlib.contextmanager
def running(program):
    """Keeps Wine's services up. Else each command would start them, and they would hold its pipes open."""
    prefix = program.parent / "wine"
    prefix.mkdir(exist_ok=True)
    # Wine reads arguments and file names in the locale's encoding.
    os.environ.update(WINEPREFIX=str(prefix), WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml=", LC_ALL="C.UTF-8",
                      WINEPATH=f"Z:{program.parent}")
    # Debian's Wine has no preloader, so a heap at a random address can cover a page that Windows programs need, and
    # then Wine exits in silence. Child processes inherit this setting; a container may refuse it, which does no harm.
    ctypes.CDLL(None).personality(ADDR_NO_RANDOMIZE)
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "timeout": 600}
    # The server opens every file, and must heed a read-only one even for root.
    subprocess.run([*UNPRIVILEGED, "wineserver", "--persistent"], **quiet)
    subprocess.run(["wine", "wineboot"], check=True, **quiet)
    try:
        yield
    finally:
        subprocess.run(["wineserver", "--kill"], **quiet)
