"""Replays terminal sessions: the files in transcripts/, and the `console` blocks of the README and the guides.

A line that starts with "$ " is run by bash, and the lines below are its output, standard error included. A line
"..." stands for any lines, and "[exit N]" ends a command that fails. Each file runs in a folder of its own, which
has copies of decks/, tournaments/ and the fixtures. With UPDATE_TRANSCRIPTS=1, wrong output is rewritten instead.
The pages do not trouble their readers with --seed, so an event that is started without one is given seed 7 here.
"""
import os
import re
import shutil
import subprocess

import pytest
from conftest import FIXTURES, ON_WINDOWS, ROOT, with_seed

COMMAND = re.compile(r"^\$ (.*(?:\n> .*)*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
CONSOLE_BLOCK = re.compile(r"(?<=^```console\n).*?(?=^```)", re.MULTILINE | re.DOTALL)
PAGES = [page for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")] if "```console" in page.read_text()]


def matches(expected, actual):
    if ON_WINDOWS:  # where suggestions take double quotes
        expected, actual = expected.replace("'", '"'), actual.replace("'", '"')
    lines = expected.splitlines()
    pattern = "".join(r"(?:.*\n)*" if line == "..." else re.escape(line) + "\n" for line in lines)
    return re.fullmatch(pattern, actual) and ("[exit " in expected) == ("[exit " in actual)


def replay(session, steward):
    def step(found):
        command, expected = found[1], found[2].rstrip("\n")
        line = with_seed(command.replace("\n> ", "\n"))
        done = subprocess.run(["bash", "-o", "pipefail", "-c", line], cwd=steward.folder,
                              env=steward.env, input="", stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              encoding="utf-8", timeout=300)
        actual = (done.stdout + (f"[exit {done.returncode}]" if done.returncode else "")).rstrip("\n")
        actual += "\n" if actual else ""
        if matches(expected, actual):
            return found[0]
        return f"$ {command}\n{actual}" + ("\n" if found[0].endswith("\n\n") else "")

    assert COMMAND.search(session), "no commands found"
    return COMMAND.sub(step, session)


@pytest.mark.parametrize("path", sorted([*ROOT.glob("tests/cli/transcripts/*.txt"), *PAGES]), ids=lambda p: p.name)
def test_transcript(path, steward):
    for folder in (ROOT / "decks", ROOT / "tournaments", FIXTURES):
        shutil.copytree(folder, steward.folder / folder.name)
    written = path.read_text()
    if ON_WINDOWS and path.name == "camp.txt":
        pytest.skip("Wine has no browser to make a PDF")
    if path.suffix == ".md":
        replayed = CONSOLE_BLOCK.sub(lambda block: replay(block[0], steward), written)
    else:
        replayed = replay(written, steward)
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        path.write_text(replayed)
    else:
        assert replayed == written
