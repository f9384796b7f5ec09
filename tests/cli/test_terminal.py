"""Colour, pipes and failed writes."""
import os
import re
import signal
import subprocess

from conftest import BINARY, ON_WINDOWS
from terminal import at_a_terminal


def test_colour_only_on_a_terminal_and_not_with_no_color(steward):
    assert re.search(r"\x1b\[[39]1m", at_a_terminal(steward, "status"))
    assert "\x1b" not in at_a_terminal(steward, "status", NO_COLOR="1")
    assert "\x1b" not in steward("status", exit=2).stderr


def test_a_files_control_characters_do_not_reach_the_terminal(steward):
    deck = steward.write("bad\x1b[2J.txt", "1 Card\x1b]0;title\x07\n")
    assert not {"\x1b", "\x07"} & set(at_a_terminal(steward, "deck", "check", deck, NO_COLOR="1"))


def test_a_page_is_saved_instead_of_being_poured_into_a_terminal(steward):
    assert "rules.html" in at_a_terminal(steward, "print", "rules")
    assert (steward.folder / "rules.html").read_text().startswith("<!DOCTYPE")


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([BINARY, "--help"], stdout=writer, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (128 + signal.SIGPIPE if ON_WINDOWS else -signal.SIGPIPE, b"")


def test_a_failed_write_is_an_error(steward):
    with open("/dev/full", "w") as full:
        done = subprocess.run([BINARY, "--help"], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 2 and b"could not be written" in done.stderr
    assert "cannot be written" in steward("print", "rules", "-o", "absent/rules.html", exit=2).stderr
