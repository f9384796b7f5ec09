"""One child is one person, from event to event, until they are forgotten."""
import itertools
import random
import shutil
import sqlite3
from contextlib import closing

import pytest
from conftest import CASES, FIXTURES


def week(steward, name, *entries):
    """Plays one round. Each entry is the words of one `player add`."""
    steward("event", "new", name, "--rounds", 1, "--seed", 1)
    for entry in entries:
        steward("player", "add", *([entry] if isinstance(entry, str) else entry))
    for match in steward.json("pair")["matches"]:
        if match["player2"]:
            steward("report", match["table"], "2-0")
    steward("event", "finish")


def nights(steward):
    return {row["player"]: row["events"] for row in steward.json("season")["standings"]}


def test_case_accents_and_punctuation_make_no_other_child(steward):
    week(steward, "One", "Cara Díaz", "Jo O'Neil")
    week(steward, "Two", "CARA  DIAZ", "Jo ONeil")
    assert list(nights(steward).values()) == [2, 2]


@pytest.mark.parametrize("typed", [["Hanah Young"], ["Young, Hannah"], ["Hannah Young", "--group", "Hope"]])
def test_a_likely_slip_is_asked_once(steward, typed):
    week(steward, "One", ["Hannah Young", "--group", "Grace"], "Ben")
    steward("event", "new", "Asked")
    assert steward.json("player", "add", *typed, exit=1)["error"]["code"] == "similar-names"
    steward("undo")
    week(steward, "Two", [*typed, "--same", "Hannah Young"], "Ben")
    week(steward, "Three", typed, "Ben")
    assert nights(steward) == {"Hannah Young": 3, "Ben": 3}


def test_an_answer_is_remembered_unless_it_was_forced(steward):
    week(steward, "One", "Hannah Young", "Jon Park")
    week(steward, "Two", ["Hanah Young", "--different", "Hanah Young"], ["John Park", "--force"])
    steward("event", "new", "Three")
    steward("player", "add", "Hanah Young")
    assert "may be Jon Park" in steward("player", "add", "John Park", exit=1).stderr


def test_a_slip_at_the_door_is_the_child_who_is_entered(steward):
    steward("event", "new", "One")
    steward("player", "add", "Hannah Young")
    steward("player", "add", "Hanah Young", exit=1)
    steward("player", "add", "Hanah Young", "--same", "Hannah Young")
    assert len(steward.json("player", "list")["players"]) == 1
    refusal = steward.json("player", "add", "Ben", "Cy", "--same", "Hannah Young", exit=2)
    assert refusal["error"]["code"] == "unused-answer"


@pytest.mark.parametrize("known, new", [
    (["Molly Lee"], "Polly Lee"), (["Team 1"], "Team 2"), (["Maria Diaz", "Mario Obi", "Maria Tan"], "Mario Diaz")])
def test_other_children_raise_no_question(steward, known, new):
    week(steward, "One", known, "Ben")
    week(steward, "Two", new, "Ben")
    assert nights(steward)[new] == 1


def test_few_of_200_ordinary_names_raise_a_question(steward):
    first = """Olivia Noah Amelia Oliver Isla George Ava Leo Mia Arthur Ivy Harry Lily Jack Ella Ellie Emma Emily
        Liam Lucas Luca Sofia Sophia Maria Mario Anna Hannah Sara Sarah John Jon Daniel Daniela Zoe Eli Ethan
        Grace""".split()
    last = """Smith Jones Taylor Brown Williams Wilson Johnson Davies Davis Patel Wright Lee Li Kim Chen Cheng Nguyen
        Garcia Martin Martinez Clark Clarke Lewis Hall Hill Green White Young King Obi""".split()
    names = random.Random(1).sample([" ".join(name) for name in itertools.product(first, last)], 200)
    steward("event", "new", "Camp")
    assert sum(steward("player", "add", name, exit=None).returncode != 0 for name in names) <= 5


def test_a_namesake_who_joins_later_is_a_second_child_and_no_third(steward):
    sheet = "Name,Church\nSam Lee,Grace\nBen Obi,Grace\n"
    for number, more in enumerate(["", "Sam Lee,Hope\nCy Tan,Hope\n", "Sam Lee,Hope\nCy Tan,Hope\n"]):
        steward("event", "new", f"Week {number}", "--rounds", 1)
        steward("player", "import", steward.write("form.csv", sheet + more))
        steward("desk", stdin="pair\n1 20\n" + ("2 20\n" if more else "") + "event finish\n")
    assert nights(steward) == {"Sam Lee (Grace)": 3, "Sam Lee (Hope)": 2, "Ben Obi": 3, "Cy Tan": 2}


def test_a_rename_joins_two_people_unless_they_played_in_one_round(steward):
    week(steward, "One", "Robert Lee", "Ben")
    week(steward, "Two", "Bob Lee", "Ben")
    stored = steward.database_bytes()
    assert "two people" in steward("player", "rename", "Bob Lee", "Ben", "--all-events", exit=1).stderr
    assert steward.database_bytes() == stored
    steward("player", "rename", "Bob Lee", "Robert Lee", "--all-events")
    assert nights(steward) == {"Robert Lee": 2, "Ben": 2}
    steward("undo")
    assert nights(steward) == {"Robert Lee": 1, "Bob Lee": 1, "Ben": 2}


def test_forgetting_erases_a_child_everywhere_and_leaves_the_results(steward):
    deck = steward.write("Zelda Quill.txt", "Name: Zelda Quill\n" + (CASES / "decks/basic-counts-only.txt").read_text())
    week(steward, "One", ["Zelda Quill", "--deck", deck], "Ben", "Cy", "Di")
    week(steward, "Two", ["Zelda Quil", "--same", "Zelda Quill"], "Ben")
    steward("saints", "record", "Zelda Quill=12", "Ben=9")
    steward("event", "backup", "saved.db")
    steward("event", "restore", "saved.db", "--force")

    def table():
        return [(row["rank"], row["points"], row["wins"], row["player"] == "Ben")
                for row in steward.json("standings", "--event", "One")["standings"]]

    before = table()
    steward("player", "forget", "Zelda Quill", exit=1)
    assert "saved.db" in steward("player", "forget", "Zelda Quill", "--force").stdout
    assert table() == before
    steward("event", "check")
    copies = [path for path in steward.folder.glob("steward*")]
    assert len(copies) > 1
    assert not any(word in path.read_bytes() for path in copies for word in (b"Zelda", b"Quil"))
    steward("undo", exit=1)


def test_the_upgrade_links_stored_entries_and_leaves_doubtful_ones_apart(steward):
    shutil.copy(FIXTURES / "databases/schema-2.sqlite", steward.folder / "steward.db")
    with closing(sqlite3.connect(steward.folder / "steward.db")) as database, database:
        cup, night = (database.execute("SELECT event_id FROM events WHERE name = ?", [name]).fetchone()[0]
                      for name in ("Cup", "Night"))
        for event, rows in ((cup, [("Zoë Quill", ""), ("Sam Lee", "Grace"), ("Hannah Young", "")]),
                            (night, [("ZOE QUILL", ""), ("Sam Lee", "Hope"), ("Hanah Young", "")])):
            for number, (name, group) in enumerate(rows, 1):
                database.execute("UPDATE players SET name = ?, group_name = ? WHERE event_id = ? AND player = ?",
                                 [name, group, event, number])
    steward("event", "list")
    with closing(sqlite3.connect(steward.folder / "steward.db")) as database:
        people = [[person for person, in database.execute(
            "SELECT person FROM players WHERE event_id = ? AND player <= 3 ORDER BY player", [event])]
            for event in (cup, night)]
    assert [one == other for one, other in zip(*people)] == [True, False, False]


def test_results_from_another_program_take_their_columns(steward):
    steward.write("r.csv", "Runde,Weiss,Schwarz,Ergebnis\n1,Ann,Ben,2-1\n")
    assert "--column" in steward("event", "import", "r.csv", "--name", "Day", exit=2).stderr
    steward("event", "import", "r.csv", "--name", "Day", "--column", "round=Runde", "--column", "player1=B",
            "--column", "player2=Schwarz", "--column", "score=Ergebnis")
    assert steward.json("standings")["standings"][0]["player"] == "Ann"


def test_a_name_that_was_changed_outright_is_asked_about_and_is_forgotten_too(steward):
    steward("desk", stdin="event new One\nplayer add 'Bob Cole' Ann\nplayer rename Bob 'Robert Cole'\nevent finish\n")
    steward("event", "new", "Two")
    assert "may be Robert Cole" in steward("player", "add", "Bob Cole", exit=1).stderr
    steward("player", "forget", "Robert Cole", "--force")
    assert b"Cole" not in steward.database_bytes()
