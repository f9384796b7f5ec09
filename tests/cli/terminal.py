"""Runs a command at a pseudo-terminal, of which Wine makes a Windows console."""
import contextlib
import os
import pty
import re
import subprocess
import termios
import tty

from conftest import BINARY


def at_a_terminal(steward, *words, typed="", **variables):
    """Returns what the terminal was sent."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (50, 200))
    if typed:
        tty.setraw(theirs)  # the keys wait, as they are, for the console
    env = {**steward.env, "TERM": "xterm", "NO_COLOR": "", **variables}
    shown = b""
    command = ["timeout", "--foreground", "30", BINARY, *words]
    with subprocess.Popen(command, cwd=steward.folder, env=env, stdin=theirs, stdout=theirs, stderr=theirs):
        os.close(theirs)
        # One read may bring only a part. Linux marks the end with an error.
        with open(ours, "r+b", buffering=0) as screen, contextlib.suppress(OSError):
            screen.write(typed.encode())
            while part := screen.read(65536):
                shown += part
    assert shown, f"{words} showed nothing"
    return re.sub(r"\x1b\[\?25[hl]", "", shown.decode())  # Wine hides the cursor while it writes
