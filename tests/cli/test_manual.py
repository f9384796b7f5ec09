"""The man pages, the help and the completions all follow the command table.

With UPDATE_TRANSCRIPTS=1, the OPTIONS and COMMANDS sections of the section 1 pages are rewritten from it.
"""
import os
import re
import shlex
import subprocess
import textwrap

import pytest
from conftest import ROOT

PAGES = sorted((ROOT / "man").glob("*.scd"))


def plain(text):
    escaped = re.sub(r"([*_\\])", r"\\\1", text)
    return re.sub(r"`([^`]*)`", r"*\1*", escaped)


def entry(parameter):
    lines = textwrap.wrap(plain(parameter["help"]) + ".", 76, break_on_hyphens=False)
    body = "".join("\t" + re.sub(r"^([-.])", r"\\\1", line) + "\n" for line in lines)
    return f"*{plain(parameter['usage'])}*\n{body}\n"


def command_text(command):
    csv = " It takes *--csv*." if command["csv"] else ""
    summary = textwrap.fill(f"{plain(command['summary'])}.{csv}", 80, break_on_hyphens=False)
    examples = "\n".join(command["examples"])
    return (f"## {command['name']}\n\n*{plain(command['usage'])}*\n\n{summary}\n\n"
            + "".join(map(entry, command["parameters"])) + f"For example:\n\n```\n{examples}\n```\n\n")


def test_every_command_and_flag_is_in_the_manual(steward):
    table = steward.json("commands")
    sections = {("steward", "OPTIONS"): "".join(map(entry, table["options"]))}
    for command in table["commands"]:
        group, _, verb = command["name"].partition(" ")
        key = (f"steward-{group}" if verb else "steward", "COMMANDS")
        sections[key] = sections.get(key, "") + command_text(command)
    for (page, heading), text in sections.items():
        path = ROOT / f"man/{page}.1.scd"
        before, after = re.split(rf"(?ms)^# {heading}\n.*?(?=^# )", path.read_text())
        current = f"{before}# {heading}\n\n{text}{after}"
        if os.environ.get("UPDATE_TRANSCRIPTS"):
            path.write_text(current)
        assert path.read_text() == current


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_page_is_clean_and_refers_only_to_pages_that_exist(page):
    roff = subprocess.check_output([ROOT / "scripts/make-man"], input=page.read_bytes())
    lint = subprocess.run(["mandoc", "-T", "lint"], input=roff, capture_output=True)
    assert (lint.stdout + lint.stderr).decode() == ""
    for name, section in re.findall(r"\*(steward[a-z-]*)\*\((\d)\)", page.read_text()):
        assert (ROOT / f"man/{name}.{section}.scd").exists()


def test_the_manual_as_one_web_page_has_every_page_and_no_broken_link():
    manual = subprocess.check_output([ROOT / "scripts/make-manual"], encoding="utf-8")
    targets = re.findall(r' id="([^"]*)"', manual)
    assert sorted(targets) == sorted(page.stem for page in PAGES)
    assert set(re.findall(r'href="#([^"]*)"', manual)) == set(targets)
    assert manual.count(">NAME</h3>") == len(PAGES)


def test_every_help_fits_the_page_and_has_examples_that_parse(steward):
    for command in steward.json("commands")["commands"]:
        text = steward(*command["name"].split(), "--help").stdout
        assert command["examples"] and command["examples"][0] in re.sub(r"\\\n +", "", text)
        assert max(map(len, text.splitlines())) <= 80, text
        for example in command["examples"]:
            words = shlex.split(re.search(r"steward ([^|<>)]*)", example)[1])
            # A bad seed stops any command just after its line has been parsed.
            if "--seed" in words:
                del words[words.index("--seed"):words.index("--seed") + 2]
            assert "seed cannot be" in steward("--seed", "x", *words, exit=2).stderr, example


SHELLS = {
    "bash": 'source <(steward completions bash); COMP_WORDS=({line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); '
            '_steward; printf "%s\\n" "${{COMPREPLY[@]}}"',
    "zsh": 'compdef() {{ :; }}; compadd() {{ print -l -- ${{(P)2}}; }}; source <(steward completions zsh); '
           'words=({line}); CURRENT=$#words; _steward',
    "fish": 'steward completions fish | source; complete -C "{line}"',
}


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.parametrize("line, expected", [
    ("steward pai", ["pair", "pairings"]), ("steward --db x.db event fi", ["finish"]),
    ("steward event new X --sys", ["--system"]), ("steward event new X --system r", ["round-robin"]),
])
def test_completion(steward, shell, line, expected):
    done = subprocess.run([shell, "-c", SHELLS[shell].format(line=line)], cwd=steward.folder, capture_output=True,
                          env={**steward.env, "HOME": str(steward.folder)}, text=True, check=True, timeout=60)
    assert done.stdout.split() == expected


@pytest.mark.parametrize("shell, line, expected", [
    ("bash", "steward deck check --format = b", "basic"), ("zsh", "steward deck check --format=b", "--format=basic"),
    ("fish", "steward deck check --format=b", "--format=basic")])
def test_completion_after_an_equals_sign(steward, shell, line, expected):
    test_completion(steward, shell, line, [expected])
