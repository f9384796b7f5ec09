"""Output goes where it was sent, in the form that was asked for, and no option is ignored in silence."""
import json
import os
import signal
import sqlite3
import subprocess
import time

import pytest
from conftest import BINARY, CASES, SAMPLE, posix_only
from events import play_round, start


@pytest.fixture(autouse=True)
def event(steward):
    start(steward, 4)
    play_round(steward)


@pytest.mark.parametrize("command", [
    "standings -o x.pdf", "print standings -o x.xlsx", "standings -o x.html", "standings -o x.ods",
    "catalog export --catalog sample --game revival -o x.html", "catalog schema -o x.csv", "event export -o x.docx",
    "deck template --format basic -o x.xlsx"])
def test_a_known_extension_never_gets_other_content(steward, command):
    assert "fix:" in steward(*command.split(), exit=2).stderr
    assert not list(steward.folder.glob("x.*"))


@posix_only("Windows has no name for standard output")
def test_standard_output_by_name_is_appended_to(steward):
    log = steward.folder / steward.write("log", "before\n")
    with log.open("a") as output:
        subprocess.run([BINARY, "event", "export", "-o", "/dev/stdout"], cwd=steward.folder, stdout=output, check=True)
    assert log.read_text().startswith("before\n" + steward("event", "export").stdout)


@posix_only("Wine does not show a dangling link as a link")
def test_a_dangling_link_is_written_through(steward):
    (steward.folder / "link.csv").symlink_to("target.csv")
    steward("event", "export", "-o", "link.csv")
    assert (steward.folder / "link.csv").is_symlink() and "Kid 1" in (steward.folder / "target.csv").read_text()


def test_a_read_only_file_is_kept(steward):
    kept = steward.folder / steward.write("kept.csv", "precious")
    kept.chmod(0o444)
    assert "read-only" in steward("event", "export", "-o", "kept.csv", exit=2).stderr
    assert kept.read_text() == "precious"


def test_a_backup_over_a_killed_writers_file_is_sound(steward):
    steward("event", "backup", "kept.db")
    expected = steward.json("standings", "--db", "kept.db")
    steward("player", "add", *(f"Late {i}" for i in range(300)))
    if (child := os.fork()) == 0:
        writer = sqlite3.connect(steward.folder / "steward.db", isolation_level=None)
        writer.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE players SET name = hex(randomblob(500));")
        os._exit(0)
    os.waitpid(child, 0)
    assert (steward.folder / "steward.db-journal").exists()
    steward("event", "backup", "steward.db", "--db", "kept.db", "--force")
    steward("event", "check")
    assert steward.json("standings") == expected


def test_a_backup_into_a_folder_is_dated(steward):
    (steward.folder / "stick").mkdir()
    for _ in range(2):
        steward("event", "backup", "stick/")
    copies = list((steward.folder / "stick").iterdir())
    assert len(copies) == 2 and all(time.strftime("%Y-%m") in copy.name for copy in copies)
    assert steward.json("standings", "--db", copies[0]) == steward.json("standings")


def test_an_interrupted_backup_leaves_no_part(steward):
    steward("player", "import", "-", stdin="".join(f"Late {i}\n" for i in range(5000)))
    stick = steward.folder / "stick"
    stick.mkdir()
    process = subprocess.Popen([BINARY, "event", "backup", "stick/copy.db"], cwd=steward.folder)
    while process.poll() is None and not any(stick.iterdir()):
        pass
    process.send_signal(signal.SIGINT)
    process.wait()
    assert {path.name for path in stick.iterdir()} <= {"copy.db"}


@pytest.mark.parametrize("words, option", [
    (("season", "--event", "Day"), "--event"), (("standings", *SAMPLE), "--catalog"),
    (("deck", "check", "--allow-unchecked", CASES / "decks/basic.txt", "--rule", "sets=Base"), "sets")])
def test_an_option_without_effect_gets_a_warning(steward, words, option):
    warning = steward(*words).stderr
    assert "warning" in warning and option in warning and "no effect" in warning


def test_every_sarif_result_has_a_location_and_a_described_rule(steward):
    run, = json.loads(steward("deck", "check", steward.write("a.txt", "Rice\n"), "--sarif", exit=1).stdout)["runs"]
    rules = {rule["id"]: rule for rule in run["tool"]["driver"]["rules"]}
    assert run["results"]
    for result in run["results"]:
        place = result["locations"][0]["physicalLocation"]
        assert place["artifactLocation"]["uri"] == "a.txt" and place["region"]["startLine"] == 1
        assert all(rules[result["ruleId"]][key]["text"] for key in ("shortDescription", "fullDescription", "help"))


def test_every_github_message_holds_its_place(steward):
    steward.write("a.txt", "".join(f"Nonesuch {letter}\n" for letter in "abcdefghijkl"))
    lines = steward("deck", "check", "a.txt", *SAMPLE, "--github", exit=1).stdout.splitlines()
    messages = [line.split("::")[2] for line in lines if "Nonesuch" in line]
    assert [f"a.txt:{number}" in message for number, message in enumerate(messages, 1)] == [True] * 12
