"""A script written against a release keeps working.

Each script in fixtures/releases/ has beside it what its release answered: every command's flags, and each line's exit
code and JSON or CSV. Neither may ever change. For a new release, UPDATE_TRANSCRIPTS=1 adds the answers.
"""
import json
import os
import shlex
import shutil

import pytest
from conftest import FIXTURES, ROOT
from releases import trimmed_to

# Sentences for people, and the clock. These fields must stay, but what they say may change.
FREE = {"message", "fix", "notices", "done", "summary", "was", "time"}
# Wrong results of a release, by command. The shape of these fields must stay.
# Advice in 0.1.0 followed the order of the catalog's cards, and never changed a Location.
CORRECTED = {"deck advise": ["dead_cards", "swaps", "after_swaps"]}


def shape(value):
    if isinstance(value, dict):
        return {key: shape(inner) for key, inner in value.items()}
    return [shape(item) for item in value] if isinstance(value, list) else type(value).__name__


def settings(answer):
    """The rules are sentences, which may be added to. Their fields stay, and so does each house rule."""
    if not answer["line"].startswith("rules") or "rules" not in (answer["output"] or {}):
        return answer
    rules = answer["output"]["rules"]
    switches = {rule["key"]: {**shape(rule), "value": rule["value"], "default": rule["default"],
                              "source": rule["source"]}
                for rule in rules if "key" in rule}
    return {**answer, "output": {**answer["output"], "rules": {"first": shape(rules[0]), **switches}}}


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
        output = pinned(json.loads(done.stdout))
        if done.returncode == 1 and "error" in output:  # a refusal may sum up its faults in fewer messages
            output["error"] = {key: output["error"][key] for key in ("code", "file", "message", "fix")}
    else:
        output = done.stdout if "--csv" in words else None
    return {"line": line, "exit": done.returncode, "output": output}


def flags(steward):
    table = steward.json("commands")
    options = [one["usage"] for one in table["options"]]
    return {command["name"]: [*options, *(one["usage"] for one in command["parameters"] if one["name"][0] == "-")]
            for command in table["commands"]}


@pytest.mark.parametrize("script", sorted(FIXTURES.glob("releases/*.txt")), ids=lambda script: script.stem)
def test_it_gives_the_released_answers(steward, script):
    for folder in (ROOT / "decks", ROOT / "tournaments", FIXTURES):
        shutil.copytree(folder, steward.folder / folder.name)
    lines = [line for line in script.read_text().splitlines() if not line.startswith("#")]
    today = [flags(steward), *(answer(steward, line) for line in lines)]
    stored = script.with_suffix(".jsonl")
    if os.environ.get("UPDATE_TRANSCRIPTS") and not stored.exists():
        stored.write_text("".join(json.dumps(entry) + "\n" for entry in today))
    old_flags, *old_answers = map(json.loads, stored.read_text().splitlines())

    for command, old in old_flags.items():
        assert set(old) <= set(today[0][command]), command
        assert any(line.startswith(command) for line in lines) or command == "commands"
    for old, new in zip(old_answers, today[1:], strict=True):
        for field in CORRECTED.get(" ".join(old["line"].split()[:2]), []):
            for output in (old["output"], new["output"]):
                if output and field in output:
                    output[field] = shape(output[field])
        assert trimmed_to(settings(old), settings(new)) == settings(old), old["line"]
