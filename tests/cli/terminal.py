"""Runs a command at a pseudo-terminal, of which Wine makes a Windows console."""
import contextlib
import os
import pty
import re
import select
import subprocess
import termios
import time
import tty

from conftest import BINARY, ON_WINDOWS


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


class Conversation:
    """A command at a terminal, where each answer is typed only once its question is on the screen."""

    def __init__(self, steward, *words):
        self.screen, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (50, 200))
        if ON_WINDOWS:
            tty.setraw(theirs)  # Wine does so only at the first read, and loses an Enter that came before
        env = {**steward.env, "TERM": "xterm", "NO_COLOR": "1"}
        self.process = subprocess.Popen([BINARY, *map(str, words)], cwd=steward.folder, env=env, stdin=theirs,
                                        stdout=theirs, stderr=theirs)
        os.close(theirs)
        self.unread = b""

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.process.kill()
        self.process.wait()
        os.close(self.screen)

    def type(self, keys):
        os.write(self.screen, keys.encode())

    def until(self, text):
        """Returns what was shown up to this text, without blanks, as a console may move the cursor for them."""
        wanted, end = re.sub(r"\s", "", text).encode(), time.monotonic() + 60
        while wanted not in (shown := re.sub(rb"\x1b\[[0-9;?]*[a-zA-Z]|\s", b"", self.unread)):
            assert select.select([self.screen], [], [], max(0, end - time.monotonic()))[0], (text, shown)
            self.unread += os.read(self.screen, 65536)
        before, _, self.unread = shown.partition(wanted)
        return (before + wanted).decode()

    def exit_code(self):
        return self.process.wait(timeout=60)
