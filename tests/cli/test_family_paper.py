"""PDFs, short names, certificates, simple slips and the clock."""
import re
import subprocess
import time

import pytest
from conftest import FIXTURES, posix_only
from events import play_round, start
from browser import browse

NAMES = ["Ann Leeward", "Ann Lewisham", "Ben Okafor", "Sam Taylor (Grace)", "Sam Taylor (Hope)", "Zoë Quill"]
SURNAMES = "Leeward|Lewisham|Okafor|Taylor|Quill"
needs_browser = posix_only("Wine has no browser")


def pdf_pages(steward, *words):
    steward("print", *words, "-o", "Año #1.pdf")
    return subprocess.check_output(["pdftotext", "Año #1.pdf", "-"], cwd=steward.folder, text=True).split("\f")[:-1]


@pytest.fixture
def played(steward):
    start(steward, NAMES, "--system", "round-robin", "--rounds", 1, "--cut", 2, "--date", "2027-03-06")
    steward("player", "set", 1, 4, "--group", "Grace (North)")
    play_round(steward)
    play_round(steward)
    return steward


@needs_browser
@pytest.mark.parametrize("options, most_pages", [([], 13), (["--brief"], 10), (["--brief", "--simple"], 6)])
def test_a_packet_for_46_wastes_no_page(steward, options, most_pages):
    steward("event", "new", "Camp", "--seed", 1)
    steward("player", "import", FIXTURES / "camp/form.csv", "--update")
    assert len(steward.json("pair")["matches"]) == 23
    pages = pdf_pages(steward, "packet", *options)
    assert len(pages) <= most_pages and min(len(page.split()) for page in pages) > 40
    assert "Competitive:" not in "".join(pages) and "Disaster" not in "".join(pages)
    assert ("Circle who won" in pages[-1]) == ("--simple" in options)


def test_each_checklist_has_only_its_own_format(steward):
    steward("event", "new", "Day", "--division", "A", "--division", "B:competitive")
    steward("desk", stdin="player add X --division A\nplayer add Y --division B\n")
    basic, competitive = (steward("print", "checklist", "--division", name).stdout for name in "AB")
    assert "low-value" not in basic and "40" not in basic.split("<body")[1] and "Basic" not in competitive
    assert "low-value" in competitive


def test_without_a_browser_it_offers_html_and_keeps_the_old_file(played):
    played.write("x.pdf", "old")
    played.env["STEWARD_BROWSER"] = "no-such-browser"
    assert "--output x.html" in played("print", "standings", "-o", "x.pdf", exit=2).stderr
    assert played.json("print", "standings", "-o", "x.pdf", exit=2)["error"]["code"] == "no-browser"
    del played.env["STEWARD_BROWSER"]
    played.env["PATH"] = str(played.folder)
    if not played.env.get("WINEPREFIX"):
        assert "none was found" in played("print", "standings", "-o", "x.pdf", exit=2).stderr
        assert "open it yourself" in played("print", "standings", "--open", exit=2).stderr
    assert (played.folder / "x.pdf").read_text() == "old"


@needs_browser
def test_open_hands_the_page_to_the_desktop(played):
    opener = played.folder / played.write("bin/xdg-open", '#!/bin/sh\nprintf %s "$1" > part && mv part opened\n')
    opener.chmod(0o755)
    played.env["PATH"] = f"{opener.parent}:{played.env['PATH']}"
    played("print", "standings", "--open")
    end = time.monotonic() + 60
    while not (played.folder / "opened").exists() and time.monotonic() < end:
        time.sleep(0.02)
    assert (played.folder / "opened").read_text() == str(played.folder / "standings.html")


@pytest.mark.parametrize("line", [
    "standings", "standings --json", "standings --csv", "standings --by group", "standings --explain 3", "pairings",
    "season", "season --json", "season --by group", "event export", "event export --json", "saints results --games",
    "timeline results", "commission results", "print packet", "print standings", "print season", "print bracket",
    "print cross-table", "print certificates", "print certificates --season", "print board", "print sign-in"])
def test_short_names_keep_surnames_out_of_everything(played, line):
    played("saints", "record", "Ben Okafor=3", "Zoë Quill=2")
    played("timeline", "record", "Ben Okafor", "--won")
    played("commission", "record", "--players", "Ben Okafor,Zoë Quill", "--won", "--round", 6, "--spirit", 9)
    played("penalty", 1, "note", "--reason", "argued with Ben Okafor")
    assert re.search(SURNAMES, played(*line.split()).stdout)
    for style in ("initial", "first"):
        assert not re.search(SURNAMES, played(*line.split(), "--names", style).stdout)


def test_short_names_change_no_place(steward):
    start(steward, [f"{first} Lee" for first in "ABCDEFGHIJKL"])
    play_round(steward)
    full, short = (steward.json("standings", "--names", style)["standings"] for style in ("full", "initial"))
    assert [row["player"][0] + " L." for row in full] == [row["player"] for row in short]


def test_certificates_have_the_date_and_no_tag_and_can_be_for_one(played):
    def holders(*options):
        page = played("print", "certificates", *options).stdout
        assert "6 March 2027" in page
        return sorted(re.findall(r'class="name"><bdi class="\w*">(.*?)<', page))

    assert holders() == [*NAMES[:3], "Sam Taylor", "Sam Taylor", NAMES[5]]
    assert holders("--player", "Hope") == ["Sam Taylor"]
    assert holders("--player", "Okafor", "--names", "initial") == ["Ben O."]
    assert holders("--season", "--player", "Okafor", "--names", "first") == ["Ben"]
    assert holders("--by", "group", "--top", 1) == ["Grace (North)"]
    played("print", "certificates", "--player", "Sam", exit=2)


def test_the_clock_runs_while_its_round_does(steward):
    start(steward, 4)
    assert "no round is being played" in steward("clock", 25, exit=1).stderr
    steward("pair")
    steward("clock", 25)
    assert 20 * 60 < steward.json("status")["clock"]["seconds_left"] <= 25 * 60
    assert re.search(r"Clock: 2\d:\d\d left", steward("status").stdout)
    steward("print", "board", "-o", "board.html")
    assert re.search(r'class="clock".*>2\d:\d\d<', browse(steward, "board.html", "--dump-dom"))
    steward("clock", 0)
    assert steward.json("status")["clock"] is None
    steward("desk", stdin="clock 5\n1 21\n2 21\npair\n")
    assert steward.json("status")["clock"] is None and "data-time-up" not in steward("print", "board").stdout
