"""Whole events through the real binary."""
import csv
import json
import sqlite3
import shlex

import pytest
from conftest import CASES, ON_WINDOWS
from events import play_round, start


def test_names_and_scores_are_enough(steward):
    start(steward, 9)
    pairs = [frozenset((m["player1"], m["player2"])) for _ in range(4) for m in play_round(steward)]
    assert len(set(pairs)) == len(pairs) == 20
    steward("pair", exit=1)
    table = steward.json("standings")["standings"]
    assert sum(row["points"] for row in table) == 3 * 20
    assert steward.json("status")["next"] == "steward event finish"


def test_the_demo_touches_nothing_of_the_users(steward):
    steward.env.update(STEWARD_DB="mine.db", STEWARD_CATALOG="absent.yaml",
                       **{"TMP" if ON_WINDOWS else "TMPDIR": str(steward.folder)})
    output = steward("demo").stdout
    assert "Final standings" in output and "invented" in output and "steward event new" in output
    assert len(steward.json("demo")["standings"]) == 16
    assert not list(steward.folder.iterdir())


@pytest.mark.parametrize("words, code", [
    (["report", 1, "2-2"], 2), (["report", 1], 2), (["report", "Kid", "2-0"], 2), (["report", 9, "2-0"], 1),
    (["report", 1, "0-2"], 1), (["report", "--winner", "Kid", "2-0"], 2), (["report", "--winner", "1", "0-2"], 2),
    (["report", 2, "2-0", "--round", 2], 1), (["report", 2, "2-0", "--csv"], 2), (["report", "--auto"], 1),
    (["pair"], 1), (["pair", "--redo"], 1), (["pair", "--swap", "1"], 2), (["event", "finish"], 1),
    (["player", "add", "New", " kid  0"], 1), (["player", "add", "x" * 201], 2), (["player", "add", "Bye"], 2),
    (["player", "add", "a\x1b[2J"], 2), (["player", "drop", "Nobody"], 2), (["event", "new", "DAY"], 1),
    (["event", "set", "--system", "knockout"], 1), (["event", "set", "--rounds", 100], 2),
    (["event", "set", "--rule", "keep-apart=yes"], 2), (["event", "export", "-o", "steward.db"], 1),
    (["event", "backup", "steward.db", "--force"], 1),
])
def test_a_refusal_has_a_cause_and_a_way_out_and_changes_nothing(steward, words, code):
    start(steward, 5)
    steward("pair")
    steward("report", 1, "2-0")
    before = steward.database_bytes()
    error = json.loads(steward(*words, "--json", exit=code).stdout)["error"]
    assert error["code"] and error["message"] and error["fix"]
    assert steward.database_bytes() == before


def test_the_same_result_again_changes_nothing(steward):
    start(steward, 2)
    match, = play_round(steward)
    before = steward.database_bytes()
    steward("report", 1, "2-1")
    steward("report", "--winner", match["player1"], "2-1")
    assert steward.database_bytes() == before


@pytest.mark.parametrize("words", [["status"], ["pair"], ["player", "add", "Ann"], ["undo"], ["event", "list"],
                                   ["event", "new", ""], ["event", "new", "X", "--cut", 1],
                                   ["event", "new", "X", "--rounds", 0],
                                   ["event", "import", "absent.csv", "--name", "X"]])
def test_only_a_successful_start_makes_a_database(steward, words):
    steward(*words, exit=2)
    assert not list(steward.folder.iterdir())


@pytest.mark.parametrize("kind", ["text", "one byte", "foreign", "newer"])
def test_a_file_that_is_not_ours_is_refused_untouched(steward, kind):
    path = steward.folder / "steward.db"
    if kind == "newer":
        start(steward, 2)
    if kind in ("newer", "foreign"):
        with sqlite3.connect(path) as other:
            other.execute("PRAGMA user_version = 999" if kind == "newer" else "CREATE TABLE notes (text)")
    else:
        path.write_text("my notes\n" * 100 if kind == "text" else "x")
    before = path.read_bytes()
    code = "newer-database" if kind == "newer" else "not-our-database"
    for words in (["event", "new", "X"], ["status"], ["undo"]):
        assert steward.json(*words, exit=2)["error"]["code"] == code
    assert path.read_bytes() == before


def test_which_event_is_meant(steward):
    start(steward, 2)
    steward("event", "new", "Other")
    assert "Day" in steward("status", exit=2).stderr
    assert steward.json("--event", "day", "status")["event"] == "Day"
    steward("event", "finish", "--event", "Other")
    steward("event", "finish")
    assert steward.json("status")["event"] == "Other"
    steward("player", "add", "Ann", exit=1)
    assert "Finished Day" in steward("undo").stdout


def test_screen_json_and_csv_rank_a_three_way_tie_alike(steward):
    steward.write("ring.csv", "round,player1,player2,score\n1,Al,Bo,2-0\n2,Bo,Cy,2-0\n3,Cy,Al,2-0\n")
    steward("event", "import", "ring.csv", "--name", "Ring", "--seed", 1)
    order = [[str(row["rank"]), row["player"]] for row in steward.json("standings")["standings"]]
    assert [rank for rank, _ in order] == ["1"] * 3
    assert [row[1:3] for row in csv.reader(steward("standings", "--csv").stdout.splitlines()[1:])] == order
    assert [line.split()[:2] for line in steward("standings").stdout.splitlines()[2:5]] == order
    assert [row["player"] for row in steward.json("event", "export")["standings"]] == [name for _, name in order]


def test_decks_are_checked_marked_and_kept(steward):
    cards = (CASES / "catalog.yaml").read_text()
    catalog = steward.write("cards.yaml", cards)
    faulty = CASES / "decks/basic-three-faults.txt"
    steward("event", "new", "Day", "--seed", 1)
    steward("player", "add", "Red", "--deck", faulty, "--catalog", catalog, exit=1)
    steward("player", "add", "Red", "--deck", faulty, "--catalog", catalog, "--waive", "first event")
    steward("player", "add", "Blue", "--deck", CASES / "decks/basic-counts-only.txt")
    decks = [player["deck"] for player in steward.json("player", "list")["players"]]
    assert [(deck["verdict"], deck["waiver"]) for deck in decks] == [("illegal", "first event"), ("unchecked", None)]
    assert "first event" in steward.json("history")["history"][1]["summary"]

    for name in ("Red", "Blue"):
        steward("player", "deck", name, CASES / "decks/basic.txt", "--catalog", catalog)
    steward("pair")
    played = steward.json("report", "--auto")["matches"]
    assert played[0]["result"]["simulated"]
    steward("undo")
    assert "value: 3" in cards
    steward.write(catalog, cards.replace("value: 3", "value: 30"))
    assert steward.json("report", "--auto", "--catalog", catalog)["matches"] == played
    assert steward.json("season")["standings"] == []


def test_a_sheet_is_refereed_for_its_own_table_and_kept(steward):
    start(steward, ["Blue", "Red", "Green", "Gold"])
    steward("pair", "--file", "-", stdin="player1,player2\nBlue,Red\nGreen,Gold\n")
    sheet = ["--sheet", CASES / "sheets/basic.yaml", "--catalog", CASES / "catalog.yaml"]
    steward("report", 2, *sheet, exit=1)
    reported = steward.json("report", 1, *sheet)
    assert reported["matches"][0]["result"]["score"] == [1, 2, 0]
    assert "4 tips" in str(reported) and "could have bought" not in str(reported)
    assert "Lemonade Stand" in steward.json("event", "export")["sheets"][0]["sheet"]
    steward("report", 1, "2-0", "--correct")
    assert steward.json("event", "export")["sheets"] == []
    steward("undo")
    assert len(steward.json("event", "export")["sheets"]) == 1


def test_the_next_command_reaches_the_same_file_and_event(steward):
    steward("event", "new", "A", "--db", "our club.db", "--seed", 1)
    steward("event", "new", "Ann's", "--db", "our club.db", "--seed", 1)
    for words in (["player", "add", "X", "Y"], ["status"]):
        text = steward(*words, "--db", "our club.db", "--event", "ann's").stdout
        suggested = shlex.split(text.split("Next: steward ")[1])
        assert suggested == ["pair", "--db", "our club.db", "--event", "Ann's"]
    assert len(steward.json(*suggested)["matches"]) == 1
