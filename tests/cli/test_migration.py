"""A database of schema 1 is upgraded by itself, and nothing is lost.

half-played-1.sqlite holds a Swiss, a round robin and a knockout, each stopped in the middle of a round. Beside it is
what its release answered, and then paired in every later round when player 1 always won.
"""
import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from conftest import FIXTURES, posix_only
from databases import launch
from releases import trimmed_to

OLD = FIXTURES / "databases/half-played-1.sqlite"
ANSWERS = json.loads(OLD.with_suffix(".json").read_text())


@pytest.fixture
def database(steward):
    return shutil.copyfile(OLD, steward.folder / "steward.db")


def version_of(path):
    with closing(sqlite3.connect(path)) as file:
        return file.execute("PRAGMA user_version").fetchone()[0]


def expect_same_standings(steward, name="Swiss"):
    old = ANSWERS[name]["standings"]
    assert trimmed_to(old, steward.json("standings", "--event", name)) == old


@pytest.mark.parametrize("name", ANSWERS)
def test_it_plays_on_and_can_be_undone_to_the_start(steward, database, name):
    expect_same_standings(steward, name)
    for old in [*ANSWERS[name]["later"], None]:
        for match in steward.json("status", "--event", name)["open_tables"]:
            steward("report", match["table"], "2-0", "--event", name)
        if old:
            new = steward.json("pair", "--event", name)["matches"]
            assert sorted(sorted(match["players"]) for match in new) == old
    steward("pair", "--event", name, exit=1)
    while steward("undo", "--event", name, exit=None).returncode == 0:
        steward("event", "check")
    assert name not in [event["name"] for event in steward.json("event", "list")["events"]]


def test_the_old_file_is_kept_and_never_replaces_another(steward, database):
    steward.write("steward.schema-1.db", "something else")
    for _ in range(2):
        shutil.copyfile(OLD, database)
        steward("event", "list")
    assert version_of(database) == 3
    assert {path.name: path.read_bytes() for path in steward.folder.glob("steward.schema*")} == {
        "steward.schema-1.db": b"something else", "steward.schema-1-2.db": OLD.read_bytes()}


@posix_only("needs Unix permissions")
@pytest.mark.parametrize("locked", ["file", "folder"])
def test_a_read_only_old_file_can_be_read(steward, database, locked):
    steward.without_privileges()
    (database if locked == "file" else steward.folder).chmod(0o555)
    expect_same_standings(steward)
    steward("event", "check")
    assert "read-only" in steward("undo", "--event", "Swiss", exit=2).stderr
    assert [path.read_bytes() for path in steward.folder.iterdir()] == [OLD.read_bytes()]


def test_several_commands_at_once_upgrade_it_once(steward, database):
    assert [process.wait() for process in [launch(steward, "event", "list") for _ in range(8)]] == [0] * 8
    assert [path.read_bytes() for path in steward.folder.glob("steward.schema*")] == [OLD.read_bytes()]


def test_events_and_games_get_the_day_on_which_they_were_stored(steward):
    shutil.copyfile(FIXTURES / "databases/schema-1.sqlite", steward.folder / "steward.db")
    with closing(sqlite3.connect(steward.folder / "steward.db")) as file:
        day, = file.execute("SELECT date(min(time), 'localtime') FROM history").fetchone()
    assert [(event["game"], event["date"]) for event in steward.json("event", "list")["events"]] == [
        (game, day) for game in ("revival", "revival", "commission", "saints", "timeline")]
    for game, key in (("saints", "games"), ("timeline", "games"), ("commission", "results")):
        assert [record["date"] for record in steward.json(game, "results", "--event", "Games")[key]] == [day]


# logs-2.txt made this file with release 0.2.0: a log of three games, records inside a tournament, and a half-played
# event of each game. Beside it is what that release answered, and each state that its `undo` went back through.
LOGS = FIXTURES / "databases/logs-2.sqlite"
LOGGED = json.loads(LOGS.with_suffix(".json").read_text())


@pytest.fixture
def upgraded(steward):
    shutil.copyfile(LOGS, steward.folder / "steward.db")
    steward("event", "check")
    return steward


def test_each_game_gets_a_log_of_its_own(upgraded):
    assert {event["name"]: (event["game"], event["finished"]) for event in upgraded.json("event", "list")["events"]
            if event["log"]} == {
        "SAINTS": ("saints", True), "SAINTS (TIMELINE)": ("timeline", True),
        "SAINTS (The Great Commission)": ("commission", True), "Cup (SAINTS)": ("saints", False),
        "Cup (TIMELINE)": ("timeline", False), "Cup (The Great Commission)": ("commission", False)}
    assert upgraded.json("status", "--event", "Cup (The Great Commission)")["rules"] == {"max-spirit": "12"}


@pytest.mark.parametrize("question", LOGGED["results"])
def test_every_record_is_there_under_its_old_name(upgraded, question):
    # A log now spells each player one way, and the first spelling is kept.
    old = json.loads(json.dumps(LOGGED["results"][question]).replace('"ben"', '"Ben"').replace('"ANN"', '"Ann"'))
    old.pop("event", None)
    if question == "timeline results --event SAINTS":
        old["standings"][0].update(points=40, best=40)  # Sam's win counts as all the cards.
    assert trimmed_to(old, upgraded.json(*question.split())) == old


def test_every_line_of_history_is_there_once(upgraded):
    lines = [[line["time"], line["summary"], line["was"] or "", line["undone"]]
             for event in upgraded.json("event", "list")["events"]
             for line in upgraded.json("history", "--event", event["name"])["history"]]
    assert sorted(line for line in lines if not line[1].startswith("Moved the games")) == LOGGED["history"]


@pytest.mark.parametrize("name", LOGGED["states"])
def test_undo_goes_back_through_the_same_states(upgraded, name):
    if name == "Tables":
        upgraded("redo", "--event", name)
    states = []
    while (export := upgraded("event", "export", "--json", "--event", name, exit=None)).returncode == 0:
        event = json.loads(export.stdout)
        state = {"players": [player["name"] for player in event["players"]],
                 "matches": [{key: match[key] for key in ("round", "table", "players", "reason", "result")}
                             for match in event["matches"]]}
        if state not in states[-1:]:
            states.append(state)
        upgraded("undo", "--event", name)
    assert trimmed_to(LOGGED["states"][name], states) == LOGGED["states"][name]


def test_undo_in_an_upgraded_log_stops_at_the_upgrade(upgraded):
    upgraded("timeline", "record", "Ed", "--won")
    assert upgraded.json("undo")["event"] == "Cup (TIMELINE)"
    assert "upgraded" in upgraded("undo", "--event", "Cup (TIMELINE)", exit=1).stderr
    assert len(upgraded.json("timeline", "results")["games"]) == 1


def test_undo_asks_before_it_passes_over_an_upgraded_record(steward):
    shutil.copyfile(FIXTURES / "databases/schema-2.sqlite", steward.folder / "steward.db")
    assert steward.json("undo", exit=1)["error"]["code"] == "cannot-undo"


def test_deleting_a_log_that_the_upgrade_made_leaves_none_of_its_names(upgraded):
    upgraded("event", "delete", "Cup (The Great Commission)", "--force")
    upgraded("event", "delete", "SAINTS (TIMELINE)", "--force")
    assert not [path.name for path in upgraded.folder.iterdir() if b"Sam" in path.read_bytes()]
