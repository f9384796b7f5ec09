"""`steward rules`, and the page that is written from it. UPDATE_TRANSCRIPTS=1 rewrites the page."""
import itertools
import json
import os
import re
import subprocess

import pytest
from browser import browse
from conftest import ROOT

TITLES = {"revival": "Rise of Revival", "events": "Events", "commission": "The Great Commission", "saints": "SAINTS",
          "timeline": "TIMELINE"}


def switch(rule):
    return f" (`{rule['key']}`)" if "key" in rule else ""


def markdown(rules):
    lines = []
    for topic, chapter in itertools.groupby(rules, lambda rule: rule["topic"]):
        lines += [f"## {TITLES[topic]}", ""]
        for section, rows in itertools.groupby(chapter, lambda rule: rule["section"]):
            lines += [f"### {section}", "", "| source | rule |", "|---|---|"]
            lines += [f"| {row['source']} | {row['text']}{switch(row)} |" for row in rows] + [""]
    lines += ["## House rules", "", "| key | default | values | what it sets |", "|---|---|---|---|"]
    lines += [f"| `{rule['key']}` | {rule['default']} | {rule['allowed']} | {rule['meaning']} |"
              for rule in rules if "key" in rule]
    return "\n".join(lines) + "\n"


def test_the_rulings_page_is_true(steward):
    page = ROOT / "docs/rulings.md"
    written = page.read_text()
    true = written[:written.index("## Rise of Revival")] + markdown(steward.json("rules")["rules"])
    true += written[written.index("\n## Finer points"):]
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        page.write_text(true)
    else:
        assert written == true
    assert list(steward.folder.iterdir()) == []


def test_one_game_at_a_time(steward):
    assert {rule["topic"] for rule in steward.json("rules", "church-history")["rules"]} == {"saints", "timeline"}
    assert steward("rules", "events", "--csv").stdout.startswith("topic,section,source,text,key,value,")
    assert "did you mean revival?" in steward("rules", "revivl", exit=2).stderr
    assert max(map(len, steward("rules").stdout.splitlines())) <= 80


def test_the_events_house_rules_are_marked_and_applied(steward):
    steward("event", "new", "Spring", "--rule", "winner-by=value")
    listed = steward.json("rules", "revival", "--rule", "max-copies=2")
    assert listed["event"] == "Spring"
    assert {rule["key"]: rule["value"] for rule in listed["rules"] if rule["source"] == "house-rule"} == {
        "winner-by": "value", "max-copies": "2"}
    score = "match score --character 9 --action 0 --resources 9 --vs-character 9 --vs-action 0 --vs-resources 1,1"
    assert steward.json(*score.split(), "--event", "Spring")["winner"] == "Player"
    assert steward.json(*score.split(), "--rule", "winner-by=count")["winner"] == "Opponent"


def test_a_rule_is_found_by_a_word(steward):
    found = steward.json("rules", "--search", "NEWCOMER")["rules"]
    assert found and all("newcomer" in json.dumps(rule).lower() for rule in found)
    assert 'no rule mentions "zebra"' in steward("rules", "--search", "zebra", exit=1).stderr


@pytest.mark.parametrize("game", TITLES)
def test_a_reference_is_one_page(steward, game):
    steward("print", "reference", game, "-o", "page.html")
    browse(steward, "page.html", "--print-to-pdf=page.pdf")
    assert re.search(r"Pages: +1\n", subprocess.check_output(["pdfinfo", steward.folder / "page.pdf"], text=True))
