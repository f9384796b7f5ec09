"""Every command that writes, and every upgrade, is killed, runs out of room, and meets another writer.

The command table says which commands write, and the program lets no other open the database for writing.
STEWARD_KILLS sets the number of kills, which are shared among the cases.
"""
import itertools
import math
import random
import shlex
import shutil
import signal
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest
from conftest import CASES, FIXTURES, ROOT, Steward
from databases import KILLS, contents, launch, without_room

OLD_FILES = sorted(FIXTURES.glob("databases/*[12].sqlite"))
SAINTS = "event finish; event new Tables --game saints --seed 1; player add Ann Ben Cara; pair; "
# The last command of each line is the one that is tried. They start from the end of round 1 of an event called Day.
LINES = [
    "desk more.txt",
    "event new Other --seed 1",
    "event import past.csv --name Past --seed 1",
    "event run league-night.yaml",
    "event set --cut 4",
    "event finish",
    "event finish; event reopen",
    "event restore backup.db",
    "event delete Day --force",
    "player add Late",
    "player import more.txt",
    "player check-in 7",
    "player deck 3 deck.txt",
    "player set 6 --table 9",
    "undo; undo; player seed 3 2 1",
    "player rename 2 Renamed",
    "player rename 'Kid 12' Renamed --all-events",
    "player forget 'Kid 12' --force",
    "player drop 1",
    "player add Late, Later --next-round; player remove Later",
    "player drop 1; player reinstate 1",
    "player sit-out 4",
    "player bye 4",
    "player set 1 --group Grace; player set 2 --group Hope; group merge Grace Hope",
    "pair",
    "pair --redo --discard",
    SAINTS + "player add Dan --next-round; seat Dan 1",
    "pair; clock 25",
    "report 1 0-2 --correct",
    "report --file corrections.csv --correct",
    "penalty 5 note --reason late",
    "undo",
    "undo; redo",
    "season set --best 3",
    "match record Ann Ben 2-1",
    "match record Ann Ben 2-1; match remove 1",
    "commission record --players 2 --won --round 6 --spirit 9",
    "commission record --players 2 --won; commission remove 1",
    "saints setup Ann Ben --record",
    "saints record Ann=12 Ben=9",
    "saints record Ann=12 Ben=9; saints remove 1",
    "timeline play B3 C2 --seed 1 --record Ann",
    "timeline record Ann --placed 20",
    "timeline record Ann --placed 20; timeline remove 1",
]
RIVAL = ["event", "new", "Rival", "--seed", "2"]


def test_every_command_that_writes_has_a_line(steward):
    tried = [line.split("; ")[-1] + " " for line in LINES]
    writers = [command["name"] for command in steward.json("commands")["commands"] if command["writes"]]
    assert "report" in writers
    assert [name for name in writers if not any(line.startswith(name + " ") for line in tried)] == []


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    """A folder with the event, and the files that the lines name."""
    steward = Steward(tmp_path_factory.mktemp("day"))
    steward("event", "new", "Day", "--seed", 1)
    steward("player", "add", *(f"Kid {i}" for i in range(64)))
    steward("pair")
    scores = "table,score\n" + "".join(f"{table},2-1\n" for table in range(1, 33))
    steward("report", "--file", "-", stdin=scores)
    steward.write("corrections.csv", scores.replace("2-1", "1-2"))
    steward.write("more.txt", "".join(f"More {i}\n" for i in range(200)))
    steward.write("past.csv", "round,player1,player2,score\n" + "".join(f"1,A{i},B{i},2-0\n" for i in range(200)))
    shutil.copy(CASES / "decks/basic-counts-only.txt", steward.folder / "deck.txt")
    shutil.copy(FIXTURES / "databases/schema-1.sqlite", steward.folder / "backup.db")
    shutil.copy(ROOT / "tournaments/league-night.yaml", steward.folder)
    return steward.folder


@dataclass
class Case:
    steward: Steward
    words: list
    database: Path
    original: bytes

    def reset(self):
        for path in self.database.parent.glob("steward.*"):
            path.unlink()
        self.database.write_bytes(self.original)

    def outcome(self, *commands):
        """Runs the commands in turn on the original file. Returns their exit codes, and the rows that they leave."""
        self.reset()
        exits = {" ".join(words): self.steward(*words, exit=None).returncode for words in commands}
        return exits, contents(self.database)

    def states(self):
        """The rows without the command, both before and after any upgrade, and then the rows with it."""
        without = [self.outcome()[1], self.outcome(["event", "check"])[1]]
        exits, after = self.outcome(self.words)
        assert list(exits.values()) == [0] and after not in without
        return without, after

    def rows(self):
        """The rows, once any journal has been played back. An upgraded file must have its old copy beside it."""
        found = contents(self.database)
        if self.database.read_bytes()[60:64] != self.original[60:64]:  # the schema's version
            assert [path.read_bytes() for path in self.database.parent.glob("steward.schema-?.db")] == [self.original]
        self.steward("event", "check")
        return found


@pytest.fixture(params=[*LINES, *OLD_FILES], ids=lambda case: getattr(case, "stem", None) or case.split("; ")[-1])
def case(request, steward, day):
    shutil.copytree(day, steward.folder, dirs_exist_ok=True)
    database = steward.folder / "steward.db"
    if request.param in OLD_FILES:
        return Case(steward, ["event", "new", "Other", "--seed", "1"], database, request.param.read_bytes())
    *before, words = map(shlex.split, request.param.split("; "))
    for step in before:
        steward(*step)
    return Case(steward, words, database, database.read_bytes())


def test_a_killed_command_is_whole_or_absent(case):
    without, after = case.states()
    case.reset()
    started = time.monotonic()
    assert launch(case.steward, *case.words).wait() == 0
    duration, chance = time.monotonic() - started, random.Random(1)
    journal = case.database.with_name("steward.db-journal")
    kills = caught_writing = 0
    # Every other kill waits for the journal, so that it comes in the middle of the write.
    for attempt in range(KILLS + 100):
        if caught_writing and kills >= math.ceil(KILLS / (len(LINES) + len(OLD_FILES))):
            break
        case.reset()
        with launch(case.steward, *case.words) as process:
            while attempt % 2 and process.poll() is None and not journal.exists():
                pass
            time.sleep(chance.uniform(0, duration) / (attempt * 5 if attempt % 2 else 1))
            process.kill()
            confirmed = process.stdout.read()
        kills += process.returncode == -signal.SIGKILL
        caught_writing += journal.exists()
        assert case.rows() in ([after] if confirmed and not converses(case) else [*without, after])
    assert caught_writing


def converses(case):
    """Whether the command prints something before it writes."""
    return case.words[0] == "desk" or case.words[:2] == ["timeline", "play"]


def test_a_command_that_runs_out_of_room_is_whole_or_absent(case):
    without, after = case.states()
    exits = set()
    for limit in (1000, len(case.original) // 4, len(case.original) // 2, len(case.original)):
        case.reset()
        done = without_room(case.steward, limit, *case.words)
        exits.add(done.returncode)
        assert case.rows() in ([after] if done.returncode == 0 else without), (limit, done.stderr)
    assert exits - {0} == {2}


def test_two_writers_at_once_take_turns(case):
    both = [case.words, RIVAL]
    in_turn = [case.outcome(*order) for order in itertools.permutations(both)]
    case.reset()
    # A third writer holds the lock until both are likely to be waiting for it.
    with closing(sqlite3.connect(case.database)) as third:
        third.execute("BEGIN IMMEDIATE")
        processes = {" ".join(words): launch(case.steward, *words) for words in both}
        time.sleep(0.1)
    exits = {line: (process.communicate(), process.returncode)[1] for line, process in processes.items()}
    assert (exits, case.rows()) in in_turn
