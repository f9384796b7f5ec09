"""Runs a command at a pseudo-terminal, of which Wine makes a Windows console."""
import contextlib
import os
import pty
import subprocess
import termios

from conftest import BINARY


def at_a_terminal(steward, *words, typed="", **variables):
    """Returns what the terminal was sent."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (50, 200))
    env = {**steward.env, "TERM": "xterm", "NO_COLOR": "", **variables}
    shown = b""
    with subprocess.Popen([BINARY, *words], cwd=steward.folder, env=env, stdin=theirs, stdout=theirs, stderr=theirs):
        os.close(theirs)
        # One read may bring only a part. Linux marks the end with an error.
        with open(ours, "r+b", buffering=0) as screen, contextlib.suppress(OSError):
            screen.write(typed.encode())
            while part := screen.read(65536):
                shown += part
    assert shown, f"{words} showed nothing"
    return shown.decode()
