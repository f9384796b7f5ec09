"""A command in doubt stops with nothing changed, and each of its ways out works, in a script and at a terminal."""
import shlex
import shutil

import pytest
from conftest import ROOT, Steward, changed
from terminal import Conversation

FOUR = "event new Day --seed 1 --rounds 3; player add Ann Ben Cara Dan"
ROUND_2 = f"{FOUR}; pair; 1 21; 2 21; pair"
OUTDATED = f"{FOUR}; event set --rounds 1 --cut 2; pair; 1 21; 2 21; pair; 1 21; 1 02 --round 1 --correct"
SHEET = (ROOT / "tournaments/sheets/competitive.yaml").read_text()
FILES = {
    "scores.csv": "table,score\n1,2-0\n2,0-2\n",
    "mac.csv": "name\nChloé Day\n".encode("mac_roman"),
    "siblings.csv": "name,church\nAda and Eli Quill,Hill\n",
    "remarks.csv": "name,remarks\nAda Quill,Please cancel\n",
    "gap.yaml": changed(SHEET, "field_event: Ordinary Day\n    ", "").replace("../..", ROOT.as_posix()),
}

# What was done before, the command, and the code of its question.
QUESTIONS = [
    (ROUND_2, "report 1 0-2 --correct", "nothing-to-correct"),
    (ROUND_2, "report --file scores.csv --correct", "nothing-to-correct"),
    (f"{FOUR}; pair; report --file scores.csv; pair", "report --file scores.csv", "repeated-scores"),
    (OUTDATED, "event finish", "outdated-cut"),
    (f"{FOUR}; event set --pools 2; pair; player drop Ann", "pair --redo", "too-few-players"),
    ("event new Day --system round-robin; player add Ann Ben Cara; pair; 1 20", "event finish", "unequal-matches"),
    (FOUR, "player import mac.csv", "encoding"),
    (f"{FOUR}; event backup copy.db", "event backup copy.db", "file-exists"),
    (FOUR, "player import siblings.csv", "several-names"),
    (FOUR, "player import remarks.csv", "may-have-cancelled"),
    ("saints record Ann=12 Ben=9", "saints record Ben=9 Ann=12", "same-scores"),
    (FOUR, "event delete Day", "not-confirmed"),
    (f"event new Old; event finish; {ROUND_2}; event delete Old --force", "undo", "cannot-undo"),
    (f"{FOUR}; event backup copy.db; pair; event restore copy.db", "undo", "cannot-undo"),
    ("event new A --rule max-copies=2; event new B", "deck template", "several-events"),
    (FOUR, "match score --character 1 --bonus 9 --action 1 --resources 9 --vs-character 9 --vs-action 9 "
     "--vs-resources 1,1", "no-partner"),
    (FOUR, "match resolve gap.yaml --catalog sample", "no-field-event"),
]
each_question = pytest.mark.parametrize("before, command, code", QUESTIONS, ids=[row[2] for row in QUESTIONS])


def prepared(steward, before):
    for name, content in FILES.items():
        steward.write(name, content)
    steward("desk", stdin=before.replace("; ", "\n"))
    return steward.database_bytes()


def copy_of(steward, tmp_path_factory):
    return Steward(shutil.copytree(steward.folder, tmp_path_factory.mktemp("copy"), dirs_exist_ok=True))


@each_question
def test_a_script_is_refused_and_each_way_out_works(steward, tmp_path_factory, before, command, code):
    database, words = prepared(steward, before), shlex.split(command)
    error = steward.json(*words, exit=1)["error"]
    assert error["code"] == code and steward.database_bytes() == database
    assert error["ways_out"]
    for way in error["ways_out"]:
        program, *others = way = shlex.split(way["command"])
        copy_of(steward, tmp_path_factory)(*(others if program == "steward" else words + way))


@each_question
def test_a_person_picks_a_way_out_or_changes_nothing(steward, tmp_path_factory, before, command, code):
    database, words = prepared(steward, before), shlex.split(command)
    choices = len(steward.json(*words, exit=1)["error"]["ways_out"])
    for answer in ["", *range(1, choices + 1)]:
        copy = copy_of(steward, tmp_path_factory)
        with Conversation(copy, *words) as terminal:
            assert f"{choices}." in terminal.until("change nothing:")
            terminal.type(f"{answer}\r")
            assert terminal.exit_code() == (0 if answer else 1)
        assert answer or copy.database_bytes() == database


def test_no_lock_waits_on_the_answer(steward):
    prepared(steward, ROUND_2)
    with Conversation(steward, "report", 1, "0-2", "--correct") as terminal:
        terminal.until("change nothing:")
        steward("report", 2, "2-0")
        terminal.type("1\r")
        assert terminal.exit_code() == 0
    assert steward.json("pairings", "--round", 1)["matches"][0]["result"]["score"][:2] == [0, 2]
    assert [bool(match["result"]) for match in steward.json("pairings")["matches"]] == [False, True]


def test_the_desk_offers_the_choices_and_goes_on(steward):
    prepared(steward, ROUND_2)
    with Conversation(steward, "desk") as desk:
        desk.type("1 02 --correct\r")
        desk.until("change nothing:")
        desk.type("1\r")
        desk.until("Was:")
    assert steward.json("pairings", "--round", 1)["matches"][0]["result"]["score"][:2] == [0, 2]


def test_an_event_remembers_the_encoding_of_its_sheet(steward):
    prepared(steward, FOUR)
    steward("player", "import", "mac.csv", "--encoding", "macintosh")
    steward.write("mac.csv", "name\nChloé Day\nZoë Hill\n".encode("mac_roman"))
    steward("player", "import", "mac.csv", "--update")
    assert [player["name"] for player in steward.json("player", "list")["players"]][4:] == ["Chloé Day", "Zoë Hill"]
    steward.write("other.csv", "name\nŁucja Żak\n".encode("cp1250"))
    assert "Łucja" in steward.json("player", "import", "other.csv", exit=1)["error"]["fix"]
