"""The results page, certificates and brackets, as PDFs."""
import base64
import re
import subprocess

import pytest
from conftest import ROOT, posix_only
from events import report_open_tables, start
from terminal import at_a_terminal
from test_board import NAMES, enter

pytestmark = posix_only("Wine has no browser")


def pages(steward, *words):
    steward("print", *words, "-o", "out.pdf", "--force")
    text = subprocess.check_output(["pdftotext", "-raw", "out.pdf", "-"], cwd=steward.folder, text=True)
    return text.split("\f")[:-1]


def play_to_the_end(steward):
    while steward("pair", exit=None).returncode == 0:
        report_open_tables(steward)


@pytest.mark.parametrize("children, cut, divisions", [(8, 4, ["Open"]), (70, 8, ["A", "B"]), (300, 32, ["Open"])])
def test_the_results_are_one_page_with_everyone_and_no_tie_breaks(steward, children, cut, divisions):
    enter(steward, NAMES[:children], "--rounds", 1, "--cut", cut, "--third-place", divisions=divisions)
    assert "no results" in steward("print", "results", exit=1).stderr
    steward("pair")
    report_open_tables(steward)
    assert "Provisional" in steward("print", "results").stdout
    play_to_the_end(steward)
    page, = pages(steward, "results")
    assert "Church cup" in page and "Semi-finals" in page and not re.search("%|OMW|Provisional", page)
    rows = steward.json("standings")["standings"]
    others = re.findall("<li><bdi>(.*?)<", steward("print", "results").stdout)
    assert others == sorted((row["player"] for row in rows if row["rank"] > 3), key=lambda name: name.replace("í", "i"))


@pytest.mark.parametrize("plan", [["knockout", "--third-place"], ["knockout", "--consolation"], ["double-elimination"]])
def test_a_bracket_of_16_is_one_page(steward, plan):
    enter(steward, NAMES[:16], "--system", *plan)
    play_to_the_end(steward)
    assert len(pages(steward, "bracket")) == 1


def test_certificates_take_a_title_a_signer_a_logo_and_a_number_of_places(steward):
    enter(steward, NAMES[:8], "--system", "round-robin")
    play_to_the_end(steward)
    logo = ROOT / "docs/slips.png"
    options = ["--placed", 5, "--title", "Well <Played>", "--signer", "The Elders", "--logo", logo]
    printed = pages(steward, "certificates", *options)
    for page, row in zip(printed, steward.json("standings")["standings"], strict=True):
        assert all(text in page for text in ("Well <Played>", "The Elders", row["player"], row["group"]))
        assert ("place" in page) == (row["rank"] <= 5)
    assert base64.b64encode(logo.read_bytes()).decode() in steward("print", "certificates", *options).stdout
    assert "not a picture" in steward("print", "certificates", "--logo", ROOT / "README.md", exit=2).stderr


def test_the_packets_of_two_events_have_a_name_each(steward):
    start(steward, 4)
    steward("pair")
    at_a_terminal(steward, "print", "packet")
    for event in ("Cup: A/B", "Cup? A/B"):
        enter(steward, NAMES[:4], event=event)
        steward("pair", "--event", event)
        at_a_terminal(steward, "print", "packet", "--event", event)
    assert len(list(steward.folder.glob("*packet.html"))) == 3 and "Day" in (steward.folder / "packet.html").read_text()


def test_a_browser_that_fails_or_hands_over_to_a_second_copy(steward):
    """The second stand-in does as Edge does, and as Chromium does, looks for the answer about the password."""
    start(steward, 4)
    steward.write("bin/chromium", "#!/no/such/program\n")
    steward.write("bin/microsoft-edge", """#!/bin/sh
PATH=/usr/bin:/bin
for word; do case $word in --print-to-pdf=*) pdf=${word#*=};; --user-data-dir=*) profile=${word#*=};; esac; done
case "$*" in *--edge-skip-compat-layer-relaunch*--do-not-de-elevate*) ;; *) exit 1;; esac
grep -q os_password_last_changed "$profile/Local State" || exit 1
(sleep 0.3; echo %PDF- > "$pdf"; sleep 0.3; echo %%EOF >> "$pdf") &
""")
    for browser in (steward.folder / "bin").iterdir():
        browser.chmod(0o755)
    steward.env["PATH"] = str(steward.folder / "bin")
    steward("print", "standings", "-o", "x.pdf")
    assert (steward.folder / "x.pdf").read_text() == "%PDF-\n%%EOF\n"
