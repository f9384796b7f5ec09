"""Printed pages, as text and in a real browser."""
import re
import subprocess
import time

import pytest
from browser import browse
from conftest import BINARY

NAMES = ["<script>alert(1)</script>", "{{title}} & \"co\"", "王小明", "Wolfeschlegelstein " * 10 + "Jr",
         *(f"Kid {i:02}" for i in range(19))]
KINDS = ["packet", "pairings", "slips", "standings", "bracket", "certificates", "board", "checklist", "rules"]


@pytest.fixture
def event(steward):
    steward("event", "new", "<i>Cup</i>", "--seed", 1, "--rounds", 1, "--cut", 6, "--rule", "max-copies=3")
    steward("player", "add", *NAMES)
    steward("pair")
    return steward


def report_all(steward):
    steward("report", "--file", "-", stdin="table,score\n" + "".join(f"{t},2-1\n" for t in range(1, 12)))


def test_every_kind_is_self_contained_escapes_names_and_changes_nothing(event):
    report_all(event)
    event("pair")
    before = event.database_bytes()
    for kind in KINDS:
        page = event("print", kind).stdout
        assert page.startswith("<!DOCTYPE html>") and "&lt;i&gt;Cup" in page, kind
        assert not re.search(r"<i>Cup|<script>alert|src=|href=|url\(|@import", page), kind
    assert "{{title}} &amp; &quot;co&quot;" in event("print", "standings").stdout
    assert event.database_bytes() == before


def test_the_alphabetical_list_has_each_match_under_both_names(event):
    by_name = event("print", "pairings").stdout.split("find your name")[1]
    rows = re.findall(r"<bdi>(Kid \d+)</bdi>.*?<bdi>(\d*)</bdi>", by_name)
    matches = event.json("pairings")["matches"]
    tables = {m[side]: str(m["table"] or "") for m in matches for side in ("player1", "player2")}
    assert rows == [(name, tables[name]) for name in NAMES[4:]]


def test_house_rules_and_invented_cards_are_marked(event):
    for page in (event("print", "rules").stdout, event("print", "reference", "revival").stdout):
        bold, = re.findall('class="(?:emphasis|house-rule)".*', page)
        assert "3" in bold and not re.search(r"max-copies|>(printed|ruling|house rule)<|--rule", page)
    for game in ("commission", "saints"):
        setup = ["print", "setup", game, "--players", 2, "--seed", 1]
        assert "invented" in event(*setup, "--catalog", "sample").stdout
        assert "<ol" in event(*setup).stdout
    event("print", "setup", "saints", "--players", 2, "--learning", exit=2)


@pytest.mark.parametrize("kind", ["checklist", "packet"])
def test_a_rule_given_for_one_printout_shows_on_it(event, kind):
    assert ">25 cards<" in event("print", kind, "--rule", "deck-size=25").stdout


def test_a_printed_set_up_hides_face_down_cards(steward):
    setup = ["commission", "--players", 1, "--seed", 1, "--catalog", "sample"]
    top_event = steward.json(setup[0], "setup", *setup[1:], "--reveal")["events"][0].split("'")[0]
    assert top_event not in steward("print", "setup", *setup).stdout
    assert top_event in steward("print", "setup", *setup, "--reveal").stdout


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_no_slip_is_split_across_pages(event, paper):
    event.write("slips.html", event("print", "slips").stdout.replace("@page {", f"@page {{ size: {paper};"))
    browse(event, "slips.html", "--no-pdf-header-footer", "--print-to-pdf=slips.pdf")
    text = subprocess.run(["pdftotext", "slips.pdf", "-"], cwd=event.folder, capture_output=True, text=True).stdout
    slips = [(len(re.findall(r"Table \d+", page)), page.count("Both initial")) for page in text.split("\f")[:-1]]
    assert all(tops == bottoms for tops, bottoms in slips)
    assert sum(tops for tops, _ in slips) == 11 and len(slips) == 4


def test_watch_keeps_the_board_current(event):
    def wait_for(text):
        board = event.folder / "board.html"
        for _ in range(600):
            if board.exists() and text in board.read_text():
                return True
            time.sleep(0.05)
        return False

    with subprocess.Popen([BINARY, "print", "board", "--watch"], cwd=event.folder, env=event.env) as watcher:
        try:
            assert wait_for("Find your name")
            report_all(event)
            assert wait_for("Standings after round 1")
        finally:
            watcher.terminate()
