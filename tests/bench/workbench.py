"""Timing whole processes, and building the events to time them on."""
import json
import random
import shutil
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Sequence

Words = Sequence[object]
COPY = "copy/copy.db"
SCORES = ["2-0", "2-1", "0-2", "1-2"] * 5 + ["1-1-1"]


@dataclass
class Timed:
    """A command, and what to do before each run of it."""
    words: Words
    reset: Callable[[], object] = lambda: None


class Workbench:
    def __init__(self, binary: Path, folder: Path, static: Path | None = None) -> None:
        self.binary = binary
        self.folder = folder
        self.static = static

    def both(self, command: Timed) -> tuple[Timed, Timed]:
        """The command as the ordinary program runs it, and as the static one does."""
        return command, Timed([self.static if word == self.binary else word for word in command.words], command.reset)

    def run(self, words: Words, stdin: str = "") -> str:
        done = subprocess.run([str(word) for word in words], cwd=self.folder, input=stdin, text=True,
                              capture_output=True)
        if done.returncode != 0:
            raise RuntimeError(f"{words[:4]} failed: {done.stderr}")
        return done.stdout

    def steward(self, *words: object, stdin: str = "") -> Any:
        return json.loads(self.run([self.binary, *words, "--json"], stdin))

    def seconds(self, *commands: Timed, runs: int = 7) -> list[float]:
        """Each command's median. They take turns, so that a busy moment weighs on all alike."""
        times: list[list[float]] = [[] for _ in commands]
        for _ in range(runs):
            for command, own in zip(commands, times):
                command.reset()
                started = time.perf_counter()
                subprocess.run([str(word) for word in command.words], cwd=self.folder, check=True,
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
                own.append(time.perf_counter() - started)
        return [statistics.median(own) for own in times]

    def mebibytes(self, command: Timed) -> float:
        command.reset()
        self.run(["/usr/bin/time", "-f", "%M", "-o", "peak", *command.words])
        return int((self.folder / "peak").read_text()) / 1024

    def on_copy_of(self, database: str, *words: object) -> Timed:
        """The copy has a folder to itself, since some commands search the databases beside it, or add one."""
        copy = self.folder / COPY

        def reset() -> None:
            shutil.rmtree(copy.parent, ignore_errors=True)
            copy.parent.mkdir()
            shutil.copy(self.folder / database, copy)
            self.run(["sync", copy, copy.parent, self.folder])
        return Timed([self.binary, *words, "--db", copy], reset)

    def event(self, players: int, rounds: int, group_of: Callable[[int], str] = lambda _: "", *options: str) -> str:
        """A database whose event has played these rounds, with seeded random results."""
        roster = "name,group\n" + "".join(f"Player {i},{group_of(i)}\n" for i in range(players))
        database = f"{abs(hash((roster, rounds, options)))}.db"
        if (self.folder / database).exists():
            return database
        chance = random.Random(1)
        self.steward("event", "new", "Bench", "--rounds", rounds + 1, "--seed", 1, "--db", database, *options)
        self.steward("player", "import", "-", "--db", database, stdin=roster)
        for _ in range(rounds):
            tables = [match["table"] for match in self.steward("pair", "--db", database)["matches"] if match["table"]]
            scores = "".join(f"{table},{chance.choice(SCORES)}\n" for table in tables)
            self.steward("report", "--file", "-", "--db", database, stdin="table,score\n" + scores)
        return database
