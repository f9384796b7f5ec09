"""redo, `event restore` and `event delete`."""
import shutil
import sqlite3
from contextlib import closing

import pytest
from conftest import FIXTURES
from events import play_round, start
from terminal import Conversation


def state(steward, *options):
    return steward.json("event", "export", *options)


def test_redo_reverses_each_undo_until_a_new_change(steward):
    states = []
    for line in ("event new Day", "player add A B C D", "pair", "report 1 2-0", "player rename A Z", "report 2 2-1",
                 "event finish"):
        steward(*line.split())
        states.append(state(steward))
    assert "nothing to redo" in steward("redo", exit=1).stderr
    for _ in range(2):
        steward("desk", stdin="u\n" * len(states))
        for expected in states:
            steward("redo")
            assert state(steward) == expected
        steward("redo", exit=1)
    assert not any(entry["undone"] for entry in steward.json("history")["history"][:len(states)])

    steward("desk", stdin="u\nu\nplayer add E\nu\nredo\n")
    steward("redo", exit=1)
    steward("desk", stdin="u\nu\nevent check\n")
    assert state(steward) == states[3]


def test_redo_finds_the_event_that_undo_took_away_but_never_doubles_a_name(steward):
    steward("desk", stdin="event new A\nevent new B\nundo --event B\nredo\n")
    assert [event["name"] for event in steward.json("event", "list")["events"]] == ["A", "B"]
    steward("desk", stdin="undo --event B\nevent set --name B\n")
    steward("redo", exit=1)
    steward("redo", "--event", "B", exit=1)


@pytest.fixture
def backed_up(steward):
    start(steward, 6)
    play_round(steward)
    steward("event", "backup", "copy.db")
    play_round(steward)
    return steward


def test_restore_keeps_what_it_replaces(backed_up):
    before = state(backed_up)
    kept = backed_up.json("event", "restore", "copy.db")["kept"]
    assert state(backed_up) == state(backed_up, "--db", "copy.db") != before
    assert backed_up.json("event", "restore", kept)["kept"] != kept and state(backed_up) == before


@pytest.mark.parametrize("damage", [lambda data: data[:len(data) // 2], lambda data: b"?" * 100 + data[100:],
                                    lambda data: data[:8192].ljust(len(data), b"?")])
def test_damage_stops_a_backup_but_not_its_restoring(backed_up, damage):
    damaged, before = damage(backed_up.database_bytes()), backed_up.database_bytes()
    assert "nothing was restored" in backed_up("event", "restore", backed_up.write("bad.db", damaged), exit=2).stderr
    assert backed_up.database_bytes() == before
    backed_up.write("steward.db", damaged)
    kept = backed_up.json("event", "restore", "copy.db")["kept"]
    assert (backed_up.folder / kept).read_bytes() == damaged and state(backed_up) == state(backed_up, "--db", "copy.db")


def test_a_missing_backup_or_the_file_itself_is_refused(backed_up):
    assert "missing.db" in backed_up("event", "restore", "missing.db", exit=2).stderr
    assert "itself" in backed_up("event", "restore", "./steward.db", exit=1).stderr


def test_the_journal_of_a_killed_write_is_not_played_into_the_backup(backed_up):
    live = backed_up.folder / "steward.db"
    with closing(sqlite3.connect(live)) as writer:
        writer.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM journal; UPDATE players SET name = name || 'x'")
        crashed = {path: path.read_bytes() for path in backed_up.folder.glob("steward.db*")}
    assert len(crashed) == 2
    before = state(backed_up)
    for path, content in crashed.items():
        path.write_bytes(content)
    kept = backed_up.json("event", "restore", "copy.db")["kept"]
    backed_up("event", "check")
    assert state(backed_up) == state(backed_up, "--db", "copy.db") and state(backed_up, "--db", kept) == before


def test_an_old_backup_is_restored_on_a_second_laptop_and_stays_as_it_is(steward):
    old = shutil.copy(FIXTURES / "databases/schema-1.sqlite", steward.folder / "old.db")
    assert steward.json("event", "restore", "old.db")["kept"] is None
    steward("event", "check")
    assert old.read_bytes() == (FIXTURES / "databases/schema-1.sqlite").read_bytes()
    assert sorted(path.name for path in steward.folder.iterdir()) == ["old.db", "steward.db"]


def test_delete_leaves_no_name_in_the_bytes_and_names_the_copies(steward):
    steward("desk", stdin="event new Camp\nplayer add Secret0\nu\nu\nevent new Other\nplayer add Ann\nevent finish\n")
    other = state(steward)
    steward("event", "backup", "without.db", "--db", "steward.db")
    steward("event", "new", "Camp")
    steward("player", "add", "Ann", *(f"Secret{i}" for i in range(300)))
    steward("desk", stdin="pair\nplayer rename Secret7 Hidden\n")
    (steward.folder / "copies").mkdir()
    steward("event", "backup", "copies/noon.db")

    assert "--force" in steward("event", "delete", "Camp", exit=1).stderr and b"Secret" in steward.database_bytes()
    answer = steward.json("event", "delete", "camp", "--force")
    assert [copy.replace("\\", "/") for copy in answer["copies"]] == ["copies/noon.db", "without.db"]
    assert "still name Ann" in answer["notices"][0]
    assert not any(word in steward.database_bytes() for word in (b"Secret", b"Hidden", b"Camp"))
    steward("event", "check")
    assert state(steward) == other


def test_delete_empties_every_table(steward):
    shutil.copy(FIXTURES / "databases/schema-1.sqlite", steward.folder / "steward.db")
    for event in steward.json("event", "list")["events"]:
        assert steward.json("event", "delete", event["name"], "--force")["copies"] == []
    with closing(sqlite3.connect(steward.folder / "steward.db")) as database:
        tables = [name for name, in database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
        assert [name for name in tables if database.execute(f"SELECT * FROM {name}").fetchall()] == [
            "sqlite_sequence", "undo_barriers", "last_person"]


@pytest.mark.parametrize("words", [["delete", "Day"], ["restore", "copy.db"]])
@pytest.mark.parametrize("answer", ["yes", "n"])
def test_a_person_is_asked_first(backed_up, words, answer):
    before = backed_up.database_bytes()
    with Conversation(backed_up, "event", *words) as terminal:
        terminal.until("change nothing:")
        terminal.type(answer + "\r")
        assert terminal.exit_code() == (answer == "n")
    assert (backed_up.database_bytes() == before) == (answer == "n")


def two_weeks(steward):
    steward("desk", stdin="event new One\nplayer add Ann, Ben\nevent finish\nevent new Two\nplayer add Ann, Cy\n")


def names_in(steward, event):
    return [player["name"] for player in steward.json("player", "list", "--event", event)["players"]]


def test_undo_and_redo_cover_every_event_that_a_command_changed(steward):
    two_weeks(steward)
    steward("player", "rename", "Ann", "Anne", "--all-events")
    assert steward.json("undo")["events"] == ["One", "Two"]
    assert (names_in(steward, "One"), names_in(steward, "Two")) == (["Ann", "Ben"], ["Ann", "Cy"])
    steward("redo", "--event", "One")
    assert (names_in(steward, "One"), names_in(steward, "Two")) == (["Anne", "Ben"], ["Anne", "Cy"])


def test_undo_takes_the_last_change_whichever_event_is_running(steward):
    two_weeks(steward)
    steward("player", "rename", "Ben", "Benjamin", "--all-events")
    assert steward.json("undo")["event"] == "One"
    assert (names_in(steward, "One"), names_in(steward, "Two")) == (["Ann", "Ben"], ["Ann", "Cy"])


@pytest.mark.parametrize("later, is_in_the_way", [("add Di", False), ("drop Anne", True),
                                                  ("add Ann --different Ann", True)])
def test_undo_in_one_event_never_loses_a_later_change_to_another(steward, later, is_in_the_way):
    two_weeks(steward)
    steward("player", "rename", "Ann", "Anne", "--all-events")
    steward("player", *later.split(), "--force")
    if is_in_the_way:
        before = steward.database_bytes()
        assert "undo --event Two" in steward("undo", "--event", "One", exit=1).stderr
        assert steward.database_bytes() == before
    else:
        steward("undo", "--event", "One")
        assert (names_in(steward, "One"), names_in(steward, "Two")) == (["Ann", "Ben"], ["Ann", "Cy", "Di"])


def test_undo_never_gives_two_events_one_name(steward):
    steward("desk", stdin="event new A\nevent set --name B\nevent new a\n")
    assert steward.json("undo", "--event", "B", exit=1)["error"]["code"] == "duplicate-event"


def test_redo_that_waits_for_another_redo_says_so(steward):
    two_weeks(steward)
    steward("desk", stdin="player rename Ann Anne --all-events\nundo\nundo --event Two\n")
    assert "redo --event Two" in steward("redo", "--event", "One", exit=1).stderr
