"""Events to and from files: exports, imports, rosters, results in bulk and `event run`."""
import csv

import pytest
from conftest import CASES, ROOT
from events import play_round, start
from schemas import assert_agree


def test_an_export_comes_back_whole_and_holds_no_formula(steward):
    names = ["=1+1", "@cmd", "'=quoted", "+x", "O'Neil; DROP TABLE players", 'A "B", C', "山田", "<b>x</b>", "[a,b]"]
    start(steward, names, "--cut", 6, "--third-place")
    while steward.json("status")["next"] == "steward pair":
        play_round(steward)
    steward("event", "export", "-o", "out.csv")
    steward.write("players.csv", steward("player", "list", "--csv").stdout)
    for name in ("out.csv", "players.csv"):
        cells = [cell for row in csv.reader((steward.folder / name).read_text().splitlines()) for cell in row]
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)

    def placings(*options):
        return sorted((r["rank"], r["player"], r["omw"]) for r in steward.json("standings", *options)["standings"])

    steward("event", "import", "out.csv", "--name", "Copy", "--db", "copy.db")
    assert placings("--db", "copy.db") == placings()
    steward("event", "new", "Again", "--db", "copy.db")
    assert [p["name"] for p in steward.json("player", "import", "players.csv", "--db", "copy.db")["players"]] == names


def test_an_anonymous_export_names_nobody(steward):
    steward("event", "new", "Day", "--seed", 1)
    deck = steward.write("Zelda.txt", (CASES / "decks/basic-counts-only.txt").read_text())
    steward("player", "add", "Zelda", "Zeke", "Zara", "--group", "Zimmer", "--deck", deck)
    steward("penalty", "Zeke", "note", "--reason", "poked Zelda")
    play_round(steward)
    for form in ("--json", "--csv"):
        assert "Z" not in steward("event", "export", "--anonymous", form).stdout


def test_an_import_can_go_on_without_those_who_left(steward):
    steward.write("r.csv", "round,player1,player2,score\n1,A,B,2-0\n1,C,D,2-1\n2,A,C,1-1\n2,B,BYE,\n")
    steward("event", "import", "r.csv", "--name", "Day", "--rounds", 3, "--seed", 1)
    assert [p["active"] for p in steward.json("player", "list")["players"]] == [True, True, True, False]
    assert {m["round"] for m in steward.json("pair")["matches"]} == {3}


def test_an_import_asks_about_a_mistyped_name(steward):
    steward.write("r.csv", "round,player1,player2,score\n1,Abby,Ben,2-0\n2,Abyb,Ben,2-1\n")
    assert '"Abyb" may be Abby' in steward("event", "import", "r.csv", "--name", "Day", exit=1).stderr
    steward("event", "import", "r.csv", "--name", "Day", "--same", "Abby")
    assert [player["name"] for player in steward.json("player", "list")["players"]] == ["Abby", "Ben"]


@pytest.mark.parametrize("rows, cause", [
    ("1,A,B,2-0\n1,A,C,2-0", "line 2"), ("1,A,A,2-0", "already plays"), ("2,A,B,2-0", "round 1 has no matches"),
    ("1,A,B,01-Feb", "date"), ("1,A,B,2/1/2027", "date"), ("1,A,,0-2", "bye"), ("100,A,B,2-0", "99"),
    ("1,A,B,\n2,A,B,2-0", "no result"), (",A,B,2-0", "round"), ("1,,,2-0", "empty"),
])
def test_a_faulty_import_names_the_cause(steward, rows, cause):
    steward.write("r.csv", f"round,player1,player2,score\n{rows}\n")
    assert cause in steward("event", "import", "r.csv", "--name", "X", exit=2).stderr
    assert not (steward.folder / "steward.db").exists()


@pytest.mark.parametrize("text", [
    "Ann Lee\nZoë Li\nCy\n", "1. Ann Lee\n2) Zoë Li\n\n3.\tCy", "Players:\n- Ann Lee\n• Zoë Li\n* Cy,\n",
    "Ann Lee, Zoë Li, and Cy", "Sign-ups\nName\nAnn Lee\nZoë Li\n\"Cy\"\n",
    "Sign-ups;;\n\nSurname;First Name;Born\nLee;Ann;2017-01-02\n;;\nLi;Zoë;2016-03-04\n;Cy;\n".encode("cp1252"),
    "Player\tPhone\r\nAnn Lee\t555\r\nZoë Li\t\r\nCy\t\r\n".encode("utf-16"),
])
def test_a_roster_as_people_paste_it(steward, text):
    steward("event", "new", "Day")
    added = steward.json("player", "import", steward.write("roster", text), "--encoding", "windows-1252")["players"]
    assert [player["name"] for player in added] == ["Ann Lee", "Zoë Li", "Cy"]
    assert b"2017-01" not in steward.database_bytes()


def test_a_roster_that_is_unclear_adds_nobody(steward):
    steward("event", "new", "Day")
    assert "header" in steward("player", "import", "-", stdin="Ann,Juniors\nBen,Seniors\n", exit=2).stderr
    assert steward.json("player", "list")["players"] == []


def test_a_roster_with_an_unknown_division_says_how_to_add_it(steward):
    steward("event", "new", "Day")
    roster = steward.write("roster.csv", "Name,Division\nAnn,Juniors\n")
    assert "event set --add-division" in steward("player", "import", roster, exit=2).stderr
    steward("event", "set", "--add-division", "Juniors")
    assert [player["division"] for player in steward.json("player", "import", roster)["players"]] == ["Juniors"]


def test_results_in_bulk_are_all_or_nothing(steward):
    start(steward, 4)
    first, second = steward.json("pair")["matches"]
    good = f"player1,player2,score\n{first['player2']},{first['player1']},2-1\n"
    before = steward.database_bytes()
    refusal = steward("report", "--file", "-", stdin=good + f"{second['player1']},{first['player1']},2-0\n", exit=1)
    assert second["player2"] in refusal.stderr and steward.database_bytes() == before
    assert steward.json("report", "--file", "-", stdin=good)["matches"][0]["result"]["score"] == [1, 2, 0]


def test_an_event_file_gives_the_same_event_and_is_safe_to_run_again(steward):
    cup = ROOT / "tournaments/spring-cup.yaml"
    assert steward.json("event", "run", cup, "--auto")["finished"]
    before = steward.database_bytes()
    assert not steward.json("event", "run", cup, "--auto")["changed"]
    assert steward.database_bytes() == before
    steward("event", "run", cup, "--db", "stepwise.db")
    steward("event", "run", cup, "--auto", "--db", "stepwise.db")
    assert steward.json("event", "export") == steward.json("event", "export", "--db", "stepwise.db")


@pytest.mark.parametrize("text, valid", [
    ((ROOT / "tournaments/league-night.yaml").read_text(), True),
    ("name: A\ncut: 2\nplayers: [B, {name: C, byes: 2}, D]\nresults: [{round: 1, table: 1, score: draw}]", True),
    ("players: [B]", False), ("name: A\nround: 3", False), ("name: A\nsystem: ladder", False),
    ("name: A\ncut: 1", False), ("name: A\nplayers: [{name: B, age: 9}]", False),
    ("name: A\nplayers: [B, C]\nresults: [{round: 1, score: 2-0}]", False),
    ("name: A\nplayers: [B, C]\nresults: [{round: 1, winner: B, player1: B, score: 2-0}]", False),
])
def test_the_event_schema_agrees_with_the_loader(steward, text, valid):
    assert_agree(steward, "event", text, "event", "run", valid=valid)
    assert (steward.folder / "steward.db").exists() == valid


def test_a_missing_deck_list_is_blamed_on_the_line_that_names_it(steward):
    steward.write("day/event.yaml", "name: Day\nplayers:\n  - Ann\n  - {name: Ben, deck: ben.txt}\n")
    error = steward.json("event", "run", "day/event.yaml", exit=2)["error"]
    assert (error["file"], error["line"], error["code"]) == ("day/event.yaml", 4, "unreadable")
    assert "day/ben.txt" in error["message"]
