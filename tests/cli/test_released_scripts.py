"""A script that follows the docs of the last release keeps working.

Beside the script in fixtures/releases/ is what that release answered: every command's flags, and each line's exit code
with the JSON fields that its docs name, or its CSV. To move on to a new release, rename the script and delete the
answers; UPDATE_TRANSCRIPTS=1 then writes them.
"""
import csv
import json
import os
import re
import shlex
import shutil

from conftest import FIXTURES, ROOT
from releases import trimmed_to

# Sentences for people, and the clock. These fields must stay, but what they say may change.
FREE = {"message", "fix", "notices", "done", "summary", "was", "time", "date", "text"}


def documented_words():
    """What the docs set off as code, or show as a field of JSON."""
    pages = "".join(path.read_text() for path in [*ROOT.glob("man/*.scd"), *ROOT.glob("docs/*.md"), ROOT / "README.md"])
    return set(re.findall(r'(?<=[*`"])\w+(?=[*`"])', pages.replace("\\_", "_")))


def only(names, value):
    if isinstance(value, dict):
        return {key: only(names, inner) for key, inner in value.items() if key in names}
    return [only(names, item) for item in value] if isinstance(value, list) else value


def pinned(value):
    if isinstance(value, list):
        return [pinned(item) for item in value if not (isinstance(item, dict) and item.get("severity") == "note")]
    if isinstance(value, dict):
        return {key: type(inner).__name__ if key in FREE and not isinstance(inner, dict) else pinned(inner)
                for key, inner in value.items()}
    return value


def answer(steward, line):
    words = shlex.split(line)
    done = steward(*words, exit=None)
    if "--json" in words and "--" not in words:
        output = json.loads(done.stdout)
    else:
        output = list(csv.DictReader(done.stdout.splitlines())) if "--csv" in words else None
    return {"line": line, "exit": done.returncode, "output": pinned(output)}


def flags(steward):
    table = steward.json("commands")
    options = [one["usage"] for one in table["options"]]
    return {command["name"]: [*options, *(one["usage"] for one in command["parameters"] if one["name"][0] == "-")]
            for command in table["commands"]}


def test_it_gives_the_released_answers(steward):
    script, = FIXTURES.glob("releases/*.txt")
    for folder in (ROOT / "decks", ROOT / "tournaments", FIXTURES):
        shutil.copytree(folder, steward.folder / folder.name)
    answers = [answer(steward, line) for line in script.read_text().splitlines() if not line.startswith("#")]
    stored = script.with_suffix(".jsonl")
    if os.environ.get("UPDATE_TRANSCRIPTS") and not stored.exists():
        names = documented_words()
        kept = [{**one, "output": only(names, one["output"])} if "--json" in one["line"] else one for one in answers]
        stored.write_text("".join(json.dumps(entry) + "\n" for entry in [flags(steward), *kept]))
    old_flags, *old_answers = map(json.loads, stored.read_text().splitlines())

    new_flags = flags(steward)
    assert {command: lost for command, old in old_flags.items() if (lost := set(old) - set(new_flags[command]))} == {}
    for old, new in zip(old_answers, answers, strict=True):
        assert trimmed_to(old, new) == old, old["line"]
