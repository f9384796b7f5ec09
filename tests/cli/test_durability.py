"""Many commands at once, a killed desk, and files in trouble. test_writers.py tries each command in turn."""
import json
import random
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest
from conftest import BINARY, FIXTURES, posix_only
from databases import KILLS, contents, launch, without_room


@pytest.fixture
def day(steward):
    steward("event", "new", "Day", "--seed", 1)
    steward("player", "add", *(f"Kid {i}" for i in range(64)))
    steward("pair")
    return steward.folder / "steward.db"


def test_32_reports_at_once_all_succeed(steward, day):
    assert [p.wait() for p in [launch(steward, "report", table, "2-0") for table in range(1, 33)]] == [0] * 32
    assert steward.json("status")["open_tables"] == []
    assert sorted(p.wait() for p in [launch(steward, "pair"), launch(steward, "pair")]) == [0, 1]
    assert steward.json("status")["divisions"][0]["round"] == 2


def desk_at(steward, lines):
    desk = subprocess.Popen([BINARY, "desk"], cwd=steward.folder, env=steward.env, stdin=subprocess.PIPE,
                            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    desk.stdin.write("".join(line + "\n" for line in lines).encode())
    desk.stdin.close()
    return desk


def test_four_desks_at_once_lose_no_slip(steward, day):
    for desk in [desk_at(steward, [f"{table} 21" for table in range(first, 33, 4)]) for first in range(1, 5)]:
        with desk:
            assert desk.stdout.read().count(b"2-1") >= 8 and desk.wait() == 0
    assert steward.json("status")["open_tables"] == []


def test_a_killed_desk_keeps_every_slip_that_it_confirmed(steward, day):
    original, chance = day.read_bytes(), random.Random(1)
    for _ in range(max(1, KILLS // 20)):
        day.write_bytes(original)
        with desk_at(steward, [f"{table} 21" for table in range(1, 33)]) as desk:
            said = b"".join(desk.stdout.readline() for _ in range(chance.randrange(1, 20)))
            time.sleep(chance.uniform(0, 0.01))
            desk.kill()
            confirmed = (said + desk.stdout.read()).count(b"Round 1, table")
        steward("event", "check")
        assert 32 - len(steward.json("status")["open_tables"]) in (confirmed, confirmed + 1)


def test_several_first_commands_at_once_share_one_new_file(steward):
    assert [p.wait() for p in [launch(steward, "event", "new", f"E{i}") for i in range(8)]] == [0] * 8
    assert len(steward.json("event", "list")["events"]) == 8


def test_a_copy_of_the_one_file_is_a_backup(steward, day):
    assert [path.name for path in steward.folder.iterdir()] == ["steward.db"]
    shutil.copy(day, steward.folder / "copy.db")
    steward("event", "backup", "backup.db")
    steward("event", "backup", "backup.db", exit=1)
    for name in ("copy.db", "backup.db"):
        assert contents(steward.folder / name) == contents(day)
        steward("undo", "--db", name)


def test_with_no_room_the_database_and_an_older_output_file_are_intact(steward, day):
    before = contents(day)
    done = without_room(steward, day.stat().st_size, "player", "add", *(f"More {i}" for i in range(2000)))
    assert done.returncode == 2 and "disk" in done.stderr
    steward.write("slips.html", "the last round's")
    assert without_room(steward, 1000, "print", "slips", "-o", "slips.html").returncode == 2
    steward("event", "check")
    assert contents(day) == before and (steward.folder / "slips.html").read_text() == "the last round's"
    assert sorted(path.name for path in steward.folder.iterdir()) == ["slips.html", "steward.db"]


@posix_only("Wine's server does not see the small disk")
def test_a_full_disk_is_named_and_the_next_try_succeeds(steward, day):
    own_mounts = ["unshare", "--map-root-user", "--mount"]
    mount = "mkdir -p disk && mount -t tmpfs -o size=1m none disk"
    if subprocess.run([*own_mounts, "sh", "-c", mount], cwd=steward.folder, capture_output=True).returncode != 0:
        pytest.skip("this system does not let a test mount a small disk")
    script = f"""{mount} && cp steward.db disk && cd disk && echo old > slips.html && ! cat /dev/zero > filler
        steward report 1 2-0 --json > ../report.json; steward print slips -o slips.html --json > ../print.json
        steward standings && cp steward.db ../full.db && cp slips.html .. && rm filler && steward report 1 2-0"""
    subprocess.run([*own_mounts, "sh", "-c", script], cwd=steward.folder, env=steward.env, check=True)
    codes = [json.loads((steward.folder / name).read_text())["error"]["code"] for name in ("report.json", "print.json")]
    assert codes == ["disk-full", "unwritable"]
    assert contents(steward.folder / "full.db") == contents(day)
    assert (steward.folder / "slips.html").read_text() == "old\n"


def test_a_read_only_file_can_be_read_and_says_why_it_cannot_be_changed(steward, day):
    day.chmod(0o444)
    steward.without_privileges()
    steward("standings")
    error = steward.json("report", 1, "2-0", exit=2)["error"]
    assert error["code"] == "database-read-only" and "is read-only" in error["message"]


@pytest.mark.parametrize("damage", [lambda data: data[:len(data) // 2],
                                    lambda data: data[:8192].ljust(len(data), b"?")],
                         ids=["cut-short", "overwritten"])
def test_a_damaged_file_is_named_and_left_as_it_is(steward, day, damage):
    day.write_bytes(damage(day.read_bytes()))
    before = day.read_bytes()
    for words in (["event", "check"], ["report", 1, "2-0"], ["event", "backup", "copy.db"]):
        assert steward.json(*words, exit=2)["error"]["code"] == "database-damaged"
    assert day.read_bytes() == before


@pytest.mark.parametrize("edit", [
    "DELETE FROM matches WHERE round = 1 AND slot = 0", "UPDATE sheets SET round = 7 WHERE round = 3",
    "DELETE FROM players WHERE player = 2", "DELETE FROM rounds WHERE round = 2", "UPDATE matches SET player1 = 999",
    "UPDATE divisions SET system = 'ladder'", "UPDATE matches SET table_number = NULL"])
def test_rows_that_another_program_broke_are_called_damage(steward, edit):
    shutil.copy(FIXTURES / "databases/schema-1.sqlite", steward.folder / "steward.db")
    with closing(sqlite3.connect(steward.folder / "steward.db")) as database, database:
        assert database.execute(edit).rowcount > 0
    error = steward.json("event", "export", "--event", "Cup", exit=2)["error"]
    assert (error["code"], error["file"]) == ("database-damaged", "steward.db")
