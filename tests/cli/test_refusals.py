"""Each refusal, by its code and its words, and each check of `event check`."""
import re
import resource
import shlex
import sqlite3
from contextlib import closing

import pytest
import workbooks
from conftest import ROOT, SANITIZED, changed, posix_only

NEW = "event new Day --seed 1"
FOUR = f"{NEW}; player add Ann Ben Cara Dan"
PAIRED = f"{FOUR}; pair"
PLAYED = f"{PAIRED}; 1 20; 2 20"
DIVIDED = f"{NEW} --division A --division B"
SAINTS_LOG = (ROOT / "tournaments/saints/game.yaml").read_text()
BY_HAND = (ROOT / "tournaments/commission/by-hand.yaml").read_text()
FILES = {
    "counts.txt": "Resources: 30\n",
    "clash.txt": "count,name\n2,\n1,Goats\n",
    "short.yaml": SAINTS_LOG[:SAINTS_LOG.rindex("  - player: Ann")],
    "busy.yaml": changed(SAINTS_LOG, "draw: wrong",
                         "draw: wrong\n    take: {card: A 1/4, wager: A 3/4, answer: wrong}"),
    "few.yaml": changed(SAINTS_LOG, "A1/4 A2 ", "A1/4 "),
    "role.yaml": changed(SAINTS_LOG, "stacks: [B, C]", "stacks: [B, D]"),
    "mature.yaml": "mature: false\n" + re.sub(r"hand: [^,}\n]*", "hand: Visit to the Dungeon", BY_HAND, count=1),
    "alone.yaml": re.sub(r"members: \[[^,]*,", "members: [", BY_HAND),
    "twice.csv": "table,score\n1,2-0\n1,0-2\n",
    "nobody.csv": "table,score\n,2-0\n",
    "round-3.csv": "round,player1,player2\n3,Ann,Ben\n3,Cara,Dan\n",
    "gap.csv": "round,player1,player2,score\n2,Ann,Ben,2-0\n",
    "heading.csv": "table,score\n",
    "blank.csv": "",
    "plain.txt": "Ann\nBen\n",
    "unclear.txt": "name\nAnn Lee\nBen,Cy,Di\n",
    "parents.csv": "Parent's name,Church\nJo Lee,Hill\n",
    "seats.csv": "round,table,player,points\n1,1,Ann,3\n1,1,Ben,2\n",
    "results.json": '{"matches": []}',
    "ages.csv": "name,age\nAnn,old\n",
    "day.yaml": "name: Day\nplayers: [Ann, Ben, Cara, Eve]\n",
    "seed.yaml": "name: Day\nseed: 2\nplayers: [Ann, Ben]\n",
    "book.xlsx": workbooks.xlsx(Names=[["name"], ["Ann"]]),
    "empty/photo.png": "",
    "unfinished.yaml": "players: 2\nseed: 1\nrounds: []\n",
}

# What was done before, the command, the code, and words of the message.
REFUSALS = [
    ("", "standings", "no-database", "there is no database here"),
    (f"{NEW}; undo", "standings", "no-event", "holds no event"),
    (NEW, "event new Day", "duplicate-event", "already holds an event called Day"),
    (NEW, "status --event Night", "unknown-event", 'no event called "Night"'),
    (f"{PLAYED}; event finish", "pair", "event-finished", "Day is finished"),
    (FOUR, "player drop Zed", "unknown-player", 'has no player "Zed"'),
    (f"{FOUR}; player add Abe", "player drop a", "ambiguous-player", "could be Ann (#1)"),
    (FOUR, "group merge North South", "unknown-group", 'has no group "North"'),
    (DIVIDED, "player add Ann", "no-division", "several divisions, and none was named"),
    (DIVIDED, "player add Ann --division C", "unknown-division", "does not name one division"),
    (DIVIDED, "event set --add-division a", "duplicate-division", "already a division called"),
    ("", "event new Day --game saints --division A:basic", "bad-plan", "no format or system to follow a colon"),
    (FOUR, "report 1 2-0", "not-paired", "no round is paired yet"),
    (PAIRED, "report 9 2-0", "unknown-table", "has no table 9"),
    (f"{PAIRED}; player add Eve", "report --winner Eve 2-0", "not-seated", "Eve has no match"),
    (PLAYED, "report 1 0-2", "already-reported", "already"),
    (PAIRED, "report --file twice.csv", "conflicting-rows", "line 2 gives another result"),
    (PAIRED, "report --file nobody.csv", "bad-row", "names no table and no player"),
    (FOUR, "pair --file round-3.csv", "wrong-round", "the round to pair is 1"),
    (PAIRED, "pair --swap Ann Ann", "bad-pairing", "would change nothing"),
    (f"{PLAYED}; event set --rounds 1", "pair", "no-more-rounds", "has played all of its 1 round"),
    (PAIRED, "player remove Ann", "too-late", "Ann has already been paired"),
    (PAIRED, "player drop Ann --annul", "not-annulled", "only during a round robin"),
    (PAIRED, "penalty Ann note --withdraw", "no-penalty", "Ann has no such note"),
    (f"{FOUR}; player check-in Ann Ben; pair", "standings --explain Dan", "not-checked-in", "Dan has not checked in"),
    (FOUR, "player seed Ann Ann", "duplicate-seed", "named twice"),
    (f"{PLAYED}; event finish; event new Night --system knockout; player add Eve, Fay", "player seed --from Day",
     "no-seeds", "none of these players has a result"),
    ("event new Old; event new Day", "player import --from Old --event Day", "no-players",
     "Old has no entered players"),
    (NEW, "player import ages.csv --ages A=7-10", "bad-age", "neither a number of years"),
    (NEW, "player import book.xlsx --worksheet Kids", "unknown-worksheet", 'no worksheet "Kids"'),
    (f"{NEW} --game saints; player add Ann, Ben; pair", "report --auto", "no-decks", "only Rise of Revival can be"),
    (NEW, "print pairings", "not-paired", "no round is paired yet"),
    (NEW, "print sign-in", "nothing-to-print", "no sign-in list to print yet"),
    (f"{NEW}; undo", "undo --event Day", "nothing-to-undo", "nothing left to undo"),
    (NEW, "event delete Day", "not-confirmed", "which cannot be undone"),
    (PAIRED, "report --file heading.csv", "no-rows", "no rows below the header"),
    (PAIRED, "report --file blank.csv", "no-header", "the file is empty"),
    (NEW, "player import plain.txt --ages A=7-10", "no-columns", "this is a plain list"),
    (NEW, "player import unclear.txt", "unclear-line", "this line could be one name"),
    (NEW, "player import parents.csv", "unclear-column", "the headings are"),
    ("", "event import seats.csv --name Past", "no-game", "does not say of which game"),
    ("", "event import results.json --name Past", "wrong-file", "not a whole event"),
    (f"{NEW} --game saints; player add Ann, Ben", "player bye Ann", "bye", "has no byes"),
    (f"{PAIRED}; penalty Ann game-loss --reason late", "report --winner Ann 2-0", "penalty", "has 1 game loss"),
    (f"{FOUR}; player drop Ann; pair", "standings --explain Ann", "not-ranked", "left before being paired"),
    (FOUR, "standings -o absent/standings.csv", "unwritable", "cannot be written"),
    (NEW, "pair", "too-few-players", "a round needs 2"),
    (f"{NEW}; event backup copy.db", "event backup copy.db", "file-exists", "exists already"),
    ("", "event new Day --db absent/steward.db", "database-unreadable", "cannot be opened"),
    (NEW, "redo", "nothing-to-redo", "nothing to redo"),
    (NEW, "season --since 2030-01-02 --until 2030-01-01", "bad-date", "would end before it starts"),
    (NEW, "event backup steward.db", "same-file", "the database itself"),
    (f"{FOUR}; event backup copy", "standings -o copy", "is-database", "so it was not overwritten"),
    (FOUR, "standings -o standings.pdf", "wrong-extension", "cannot write .pdf"),
    (FOUR, "event run day.yaml", "unlisted-player", "adds Eve, but lacks Dan"),
    (NEW, "event run seed.yaml", "other-seed", "was started with seed 1"),
    ("", "event import gap.csv --name Past", "bad-history", "do not make up an event"),
    ("", "deck check empty", "no-files", "holds no file to read"),
    ("", "catalog learn counts.txt", "no-cards", "the lists name no cards"),
    ("", "catalog learn clash.txt", "faulty-list", "nothing was learnt"),
    ("", "saints record short.yaml", "not-over", "the game is not over"),
    ("", "saints replay busy.yaml", "second-action", "more than one action"),
    ("", "saints replay few.yaml", "hand-size", "Ann starts with 8 cards"),
    ("", "saints replay role.yaml --catalog sample", "role-clash", "in the catalog, The Scribe has B and C"),
    ("", "commission replay mature.yaml --catalog sample", "mature-card", "is a mature card"),
    ("", "commission replay alone.yaml --catalog sample", "wrong-setup", "starts with 5 People"),
    ("", f"commission odds --faith 3 --log '{ROOT}/tournaments/commission/won-alone.yaml' --catalog sample",
     "empty-world", "is empty"),
    ("", "timeline deal A9 --rule columns=1 --winnable --tries 1 --seed 1", "none-winnable", "no winnable deal"),
    ("", "rules --search zebra", "no-rule", 'no rule mentions "zebra"'),
    ("", "rules --rule max-copys=2", "unknown-rule", 'no house rule "max-copys"'),
    ("", "saints record A=1 B=2 C=3 D=4 E=5", "player-count", "players, not 5"),
    ("", "timeline deal --catalog sample --rule sets=Monsoon", "unknown-set", 'the set "Monsoon"'),
    ("", "commission record --log unfinished.yaml --catalog sample", "unfinished-game", "is not over"),
    ("", "commission record --players 2 --lost --round 7 --spirit 3 --world-left 900", "impossible-result", "World"),
]


@pytest.mark.parametrize("before, command, code, words", REFUSALS, ids=[row[2] for row in REFUSALS])
def test_a_refusal_names_its_cause_and_a_way_out(steward, before, command, code, words):
    for name in set(shlex.split(command)) & FILES.keys() | {"empty/photo.png"}:
        steward.write(name, FILES[name])
    if before:
        steward("desk", stdin=before.replace("; ", "\n"))
    error = steward.json(*shlex.split(command), exit=None)["error"]
    assert error["code"] == code and words in error["message"] and error["fix"]


def test_a_move_from_one_of_several_waste_piles_must_say_which(steward):
    answer = steward("timeline", "play", "B3", "C9", "D9", "--rule", "waste-piles=2", "--json",
                     stdin="w t\n", exit=None)
    assert '"bad-move"' in answer.stdout and "several Waste piles" in answer.stdout


@posix_only("Wine itself needs more room")
@pytest.mark.skipif(SANITIZED, reason="the sanitizer needs more room")
def test_running_out_of_memory_is_said_plainly(steward):
    steward.write("cards.yaml", "game: revival\ncards:\n" + "- {name: a, type: partner}\n" * 500_000)
    steward.before_start = lambda: resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))
    error = steward.json("catalog", "check", "cards.yaml", exit=2)["error"]
    assert error["code"] == "memory" and "ran out of memory" in error["message"]


def edited(steward, before, edit):
    steward("desk", stdin=before.replace("; ", "\n") + "\nevent check")
    with closing(sqlite3.connect(steward.folder / "steward.db")) as database:
        database.executescript(edit)


def test_a_table_with_two_matches_is_not_guessed(steward):
    edited(steward, PAIRED, "UPDATE matches SET table_number = 1")
    error = steward.json("report", 1, "2-0", exit=1)["error"]
    assert error["code"] == "ambiguous-table" and "table 1 is both" in error["message"]


TWO_ROUNDS = f"{PLAYED}; pair; 1 20; 2 20"
FIRST = "WHERE round = 1 AND slot = 0"


@pytest.mark.parametrize("before, edit, words", [
    (FOUR, "UPDATE players SET name = 'ANN' WHERE player = 2", "two players are called"),
    (PAIRED, "DELETE FROM matches", "has no matches"),
    (TWO_ROUNDS, "UPDATE rounds SET stage = 'round-robin' WHERE round = 2", "but the round before it is not"),
    (PAIRED, f"UPDATE matches SET players = (SELECT players FROM matches WHERE slot = 1) {FIRST}", "plays twice"),
    (PAIRED, "UPDATE players SET attendance = 'awaited'", "without having come"),
    (f"{DIVIDED}; player add Ann, Ben --division A; pair", "UPDATE players SET division = 2 WHERE player = 1",
     "outside their division"),
    (PAIRED, "UPDATE matches SET table_number = 1", "shares its table"),
    (f"{NEW} --pools 2; player add Ann Ben Cara Dan; pair", "UPDATE players SET pool = 3 - pool WHERE player = 1",
     "players of different pools"),
    (f"{NEW} --game saints; player add Ann Ben Cara; pair", "UPDATE events SET game = 'timeline'", "is not a table of"),
    (TWO_ROUNDS, f"UPDATE matches SET source = NULL {FIRST}",
     "has no result, although a later round is paired"),
    (f"{NEW} --system knockout; player add Ann, Ben; pair; 1 20", "UPDATE matches SET points = '[1,1]'",
     "is a draw in a knockout"),
    (PLAYED, f"UPDATE matches SET points = '[5,0]' {FIRST}", "score"),
])
def test_event_check_finds_what_another_program_broke(steward, before, edit, words):
    edited(steward, before, edit)
    assert steward.json("event", "check", exit=1)["error"]["code"] == "inconsistent"
    assert words in steward("event", "check", exit=1).stderr


@pytest.mark.parametrize("edit, words", [
    ("PRAGMA ignore_check_constraints = ON; UPDATE players SET active = 2", "CHECK constraint failed"),
    ("INSERT INTO sheets VALUES (9, 1, 1, 0, '')", "refers to one that is missing")])
def test_event_check_runs_the_checks_of_sqlite(steward, edit, words):
    edited(steward, FOUR, edit)
    assert words in steward("event", "check", exit=2).stderr
