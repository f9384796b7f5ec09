"""Whole commands, database included, each against a yardstick measured in the same run."""
import itertools
import json
import os
import random
import shutil
import string
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Any, Callable, Sequence

from sweep import sweep
from workbench import COPY, SCORES, Timed, Workbench

ROOT = Path(__file__).resolve().parents[2]


def row(work: str, seconds: float, against: str) -> None:
    print(f"| {work} | {f'{1000 * seconds:.1f} ms' if seconds < 1 else f'{seconds:.1f} s'} | {against} |", flush=True)


def rows(work: str, times: Sequence[float], against: Callable[[float], str]) -> None:
    """A row for the ordinary program's time, and one for the static program's."""
    for label, seconds in zip((work, "the same, static"), times, strict=True):
        row(label, seconds, against(seconds))


def rival(bench: Workbench) -> None:
    database = bench.event(1024, 5)
    event = bench.steward("event", "export", "--db", database)
    points = {standing["player"]: standing["points"] for standing in event["standings"]}
    met: dict[str, list[str]] = defaultdict(list)
    for match in event["matches"]:
        met[match["player1"]].append(match["player2"])
        met[match["player2"]].append(match["player1"])

    def quality(matches: list[Any]) -> str:
        pairs = [(match["player1"], match["player2"]) for match in matches]
        gaps = sum((points[a] - points[b]) ** 2 for a, b in pairs)
        return f"{sum(b in met[a] for a, b in pairs)} rematches, squared gaps {gaps}"

    players = [{"id": name, "score": points[name], "avoid": met[name], "receivedBye": False} for name in points]
    (bench.folder / "players.json").write_text(json.dumps(players))
    shutil.copy(ROOT / "tests/bench/rival.mjs", bench.folder)
    bench.run(["npm", "install", "--silent", "--ignore-scripts", "--prefix", ".", "tournament-pairings@2.0.1"])
    started = time.perf_counter()
    theirs = json.loads(bench.run(["node", "rival.mjs", "players.json"]))
    their_time = time.perf_counter() - started
    our_times = bench.seconds(*bench.both(bench.on_copy_of(database, "pair")), runs=31)
    ours = bench.steward("pairings", "--db", COPY)["matches"]
    row("tournament-pairings 2.0.1, round 6 of 1,024", their_time, quality(theirs))
    rows("`pair`, the same history", our_times, lambda own: f"{their_time / own:,.0f} times as fast; {quality(ours)}")


def pairing(bench: Workbench) -> None:
    commands = [bench.on_copy_of(bench.event(players, 5), "pair") for players in (1024, 10_240, 20_000)]
    small, large, limit = bench.seconds(*commands)
    row("`pair`, round 6 of 10,240", large, f"{large / small:.1f} times 1,024")
    row("`pair`, round 6 of 20,000", limit, f"{bench.mebibytes(commands[2]):.0f} MiB")


def leaders_who_have_met(bench: Workbench) -> str:
    """Among 1,024 players, 24 have drawn with each other and lead by far."""
    seats = [f"Leader {i}" for i in range(24)]
    lines = ["round,player1,player2,score"]
    for number in range(1, 24):
        lines += [f"{number},{seats[i]},{seats[-1 - i]},1-1" for i in range(12)]
        seats.insert(1, seats.pop())
    lines += [f"24,{seat},,2-0" for seat in seats] + [f"24,Player {i},Player {i + 500},1-1" for i in range(500)]
    bench.steward("event", "import", "-", "--name", "Bench", "--rounds", 25, "--db", "leaders.db",
                  stdin="\n".join(lines))
    return "leaders.db"


def hard(bench: Workbench) -> None:
    def two_clubs(player: int) -> str:
        return "A" if player % 5 < 3 else "B"

    cases = {"round 15 of 1,024": bench.event(1024, 14),
             "round 60 of 256": bench.event(256, 59),
             "24 leaders who have all met, of 1,024": leaders_who_have_met(bench),
             "an odd field of 1,023": bench.event(1023, 5),
             "two groups, 60:40, of 1,024": bench.event(1024, 5, two_clubs),
             "the same, kept strongly apart": bench.event(1024, 5, two_clubs, "--rule", "keep-apart=strong"),
             "the same, of 10,241": bench.event(10_241, 5, two_clubs, "--rule", "keep-apart=strong")}
    usual, *times = bench.seconds(*(bench.on_copy_of(name, "pair") for name in [bench.event(1024, 5), *cases.values()]),
                                  runs=5)
    for case, seconds in zip(cases, times):
        row(f"`pair`, {case}", seconds, f"{seconds / usual:.1f} times round 6 of 1,024")


def seating(bench: Workbench) -> None:
    """The slowest round of a SAINTS event with five large groups, which loses three players after round 2."""
    def slowest_round(players: int, rounds: int) -> float:
        database = f"saints-{players}-{rounds}.db"
        bench.steward("event", "new", "Bench", "--game", "saints", "--rounds", rounds, "--seed", 1, "--db", database)
        bench.steward("player", "import", "-", "--db", database,
                      stdin="name,group\n" + "".join(f"Player {i},Group {i % 5}\n" for i in range(players)))
        times = []
        for number in range(1, rounds + 1):
            times += bench.seconds(bench.on_copy_of(database, "pair"), runs=1)
            seats = "".join(f"{match['table']},1\n" * len(match["players"])
                            for match in bench.steward("pair", "--db", database)["matches"])
            bench.steward("report", "--round", number, "--file", "-", "--db", database, stdin="table,points\n" + seats)
            if number == 2:
                bench.steward("player", "drop", "#1", "#2", "#3", "--db", database)
        return max(times)

    swiss, = bench.seconds(bench.on_copy_of(bench.event(1024, 5), "pair"))
    for players, rounds in ((48, 5), (48, 15), (2000, 5), (20_000, 5)):
        seconds = slowest_round(players, rounds)
        row(f"`pair`, the slowest of {rounds} SAINTS rounds of {players:,}", seconds,
            f"{seconds / swiss:.1f} times round 6 of 1,024")


def report(bench: Workbench) -> None:
    for name in ("alone.db", "static.db", "crowded.db"):
        shutil.copy(bench.folder / bench.event(1024, 5), bench.folder / name)
    results = bench.run([bench.binary, "event", "export", "--db", "alone.db"])
    for other in range(30):
        bench.steward("event", "import", "-", "--name", f"Other {other}", "--db", "crowded.db", stdin=results)
        bench.steward("event", "finish", "--event", f"Other {other}", "--db", "crowded.db")
    bench.run(["sqlite3", "plain.db", "CREATE TABLE t (x)"])

    def reporting(program: Path | None, database: str) -> Timed:
        bench.steward("pair", "--db", database)
        words: list[object] = [program, "report", 0, "2-1", "--db", database]
        tables = itertools.count(1)

        def next_table() -> None:
            words[2] = next(tables)
        return Timed(words, next_table)

    insert, alone, static, crowded, *starting = bench.seconds(
        Timed(["sqlite3", "plain.db", "INSERT INTO t VALUES (1)"]), reporting(bench.binary, "alone.db"),
        reporting(bench.static, "static.db"), reporting(bench.binary, "crowded.db"),
        *bench.both(Timed([bench.binary, "--version"])), runs=101)
    rows("`report`, round 6 of 1,024", (alone, static), lambda own: f"{own / insert:.1f} times one insert by `sqlite3`")
    row("`report`, beside 30 such events", crowded, f"{crowded / alone:.2f} times the event alone")
    rows("`--version`, which only starts the program", starting, lambda own: f"{own / insert:.1f} times that insert")


def previous(bench: Workbench) -> None:
    """`pair` and `report` against an earlier release's program, which STEWARD_PREVIOUS names."""
    if "STEWARD_PREVIOUS" not in os.environ:
        return
    (bench.folder / "previous").mkdir()
    benches = bench, Workbench(Path(os.environ["STEWARD_PREVIOUS"]).resolve(), bench.folder / "previous")
    for players in (32, 1024):
        timed = []
        for one in benches:
            ready = one.event(players, 5)
            shutil.copy(one.folder / ready, one.folder / "paired.db")
            one.steward("pair", "--db", "paired.db")
            timed.append([one.on_copy_of(ready, "pair"), one.on_copy_of("paired.db", "report", 1, "2-1")])
        for name, *commands in zip(("pair", "report"), *timed):
            now, before = bench.seconds(*commands, runs=61)
            row(f"`{name}`, round 6 of {players:,}", now, f"{now / before:.2f} times the earlier release")


def people(bench: Workbench) -> None:
    """A season of 500 weeks against the release in STEWARD_PREVIOUS, and the search for look-alikes."""
    chance = random.Random(1)

    def name() -> str:
        return " ".join("".join(chance.choices(string.ascii_lowercase, k=7)).title() for _ in range(2))

    if "STEWARD_PREVIOUS" in os.environ:
        earlier = Workbench(Path(os.environ["STEWARD_PREVIOUS"]).resolve(), bench.folder)
        club = [name() for _ in range(60)]
        for week in range(500):
            here = chance.sample(club, 24)
            games = "".join(f"{number},{here[i]},{here[12 + (i + number) % 12]},{chance.choice(SCORES)}\n"
                            for number in range(1, 5) for i in range(12))
            earlier.steward("event", "import", "-", "--name", f"Week {week}", "--db", "before.db",
                            stdin="round,player1,player2,score\n" + games)
        shutil.copy(bench.folder / "before.db", bench.folder / "now.db")
        bench.steward("event", "list", "--db", "now.db")
        now, before = bench.seconds(Timed([bench.binary, "season", "--db", "now.db"]),
                                    Timed([earlier.binary, "season", "--db", "before.db"]))
        row("`season`, 500 events of 24 players", now, f"{now / before:.2f} times the earlier release")

    commands = []
    for players in (2000, 20_000):
        database = f"people-{players}.db"
        bench.steward("event", "new", "Before", "--db", database)
        bench.steward("player", "import", "-", "--db", database, stdin="\n".join(name() for _ in range(players)))
        bench.steward("event", "finish", "--db", database)
        bench.steward("event", "new", "Now", "--db", database)
        (bench.folder / f"{players}.txt").write_text("\n".join(name() for _ in range(players)))
        commands.append(bench.on_copy_of(database, "player", "import", f"{players}.txt"))
    small, large = bench.seconds(*commands, runs=5)
    row("`player import`, 20,000 new names beside 20,000 known ones", large, f"{large / small:.1f} times a tenth")


def decks(bench: Workbench) -> None:
    samples = [path.read_text() for path in sorted(ROOT.glob("decks/*/*.txt"))]
    (bench.folder / "decks").mkdir()
    names = [f"decks/{i}.txt" for i in range(10_000)]
    for i, name in enumerate(names):
        (bench.folder / name).write_text(samples[i % len(samples)])
    cat, check, static = bench.seconds(
        Timed(["cat", *names]), *bench.both(Timed([bench.binary, "deck", "check", "decks", "--catalog", "sample"])))
    row("`deck check`, 10,000 lists", check, f"{check / cat:.1f} times `cat`")
    row("the same, static", static, f"{static / check:.2f} times the ordinary program")


def workbooks(bench: Workbench) -> None:
    """A form's answers, as text and as LibreOffice saves them."""
    header = "Timestamp,Email Address,Child's first name,Child's last name,How old is your child?,Church,Allergies\n"
    (bench.folder / "form.csv").write_text(header + "".join(
        f"2026-06-01 09:{i % 60:02}:00,parent{i}@example.org,Kid,Number {i},{7 + i % 8},Church {i % 500},None\n"
        for i in range(20_000)))
    kinds = ("csv", "xlsx", "ods")
    for kind in kinds[1:]:
        bench.run(["soffice", f"-env:UserInstallation={(bench.folder / 'profile').as_uri()}", "--headless",
                   "--convert-to", kind, "form.csv"])
    bench.steward("event", "new", "Bench", "--db", "empty.db")
    commands = [bench.on_copy_of("empty.db", "player", "import", f"form.{kind}", "--update", "--ages", "Juniors=7-10",
                                 "--ages", "Seniors=11-14") for kind in kinds]
    times = bench.seconds(*commands)
    for kind, command, seconds in zip(kinds, commands, times):
        ratio = "" if kind == "csv" else f"{seconds / times[0]:.1f} times the CSV; "
        row(f"`player import`, 20,000 rows of .{kind}", seconds, f"{ratio}{bench.mebibytes(command):.0f} MiB")


def growth(bench: Workbench) -> None:
    def commands_for(players: int) -> dict[str, Timed]:
        database = bench.event(players, 5)
        bench.run([bench.binary, "event", "export", "--db", database, "-o", f"{players}.csv"])
        cards = "".join(f"  - {{name: Deed {i}, type: action, value: 3, power_ups: [Tool {i}]}}\n"
                        f"  - {{name: Tool {i}, type: power-up}}\n" for i in range(players))
        (bench.folder / f"{players}.yaml").write_text(f"game: revival\nname: Bench\ncards:\n{cards}")
        return {f"`catalog check`, {2 * players:,} cards": Timed([bench.binary, "catalog", "check", f"{players}.yaml"]),
                f"`standings`, {players:,} players": Timed([bench.binary, "standings", "--db", database]),
                f"`event import`, {players:,} players": Timed(
                    [bench.binary, "event", "import", f"{players}.csv", "--name", "New", "--db", "new.db"],
                    lambda: (bench.folder / "new.db").unlink(missing_ok=True)),
                f"`print packet`, {players:,} players": Timed(
                    [bench.binary, "print", "packet", "--round", 5, "--db", database, "-o", "packet.html"])}

    for small, (work, large) in zip(commands_for(1024).values(), commands_for(10_240).items()):
        quick, slow = bench.seconds(small, large, runs=5)
        memory = bench.mebibytes(large) / bench.mebibytes(small)
        row(work, slow, f"{slow / quick:.1f} times the time and {memory:.1f} times the memory of a tenth")


def largest_export(bench: Workbench) -> str:
    """The JSON of 7 rounds of 16,000 players, which comes close to the limit of 64 MiB."""
    bench.steward("event", "import", "-", "--name", "Large", "--db", "large.db", stdin=without_rematches(16_000, 7))
    bench.run([bench.binary, "event", "export", "--db", "large.db", "-o", "export.json"])
    return "export.json"


def without_rematches(players: int, rounds: int) -> str:
    half = players // 2
    return "round,player1,player2,score\n" + "".join(f"{number},Child {i},Child {half + (i + number) % half},2-0\n"
                                                     for number in range(1, rounds + 1) for i in range(half))


def dense(bench: Workbench) -> None:
    """Files at their size limits, with as many cards or rows as will fit."""
    def filled(name: str, mebibytes: int, head: str, line: str) -> str:
        lines = (mebibytes << 20) // len(line.format(1_000_000)) - 10
        (bench.folder / name).write_text(head + "".join(line.format(i) for i in range(1_000_000, 1_000_000 + lines)))
        return name

    (bench.folder / "full.csv").write_text(without_rematches(20_000, 99))  # the largest event that there can be
    bench.steward("event", "new", "Bench", "--db", "dense.db")
    sound = [["catalog", "check", filled("cards.yaml", 16, "game: revival\nname: B\npartial: true\ncards:\n",
                                         "- {{name: {}, type: partner}}\n")],
             ["catalog", "check", filled("cards.csv", 16, "name,type\n", "{},partner\n")],
             ["event", "import", "full.csv", "--name", "Full"],
             ["event", "import", largest_export(bench), "--name", "Exported"]]
    faulty = [["event", "run", filled("event.yaml", 64, "name: Other\nplayers:\n", "- {}\n")],
              ["event", "run", filled("results.yaml", 64, "name: Other\nresults:\n",
                                      "- {{round: 1, winner: {}, score: 2-0}}\n")],
              ["report", "--file", filled("results.csv", 64, "table,score\n", "1,2-0\n")],
              ["event", "import", filled("past.csv", 64, "round,player1,player2,score\n", "1,{},b,2-0\n"),
               "--name", "Past"],
              ["event", "import", filled("values.json", 64, '{"a": {', '"{}": 0, ')]]
    for words in sound + faulty:
        exits, outcome = ("0", "") if words in sound else ("[123]", ", refused")
        command = Timed(["sh", "-c", f'"$@" >/dev/null 2>&1; case $? in {exits}) ;; *) exit 1 ;; esac', "sh",
                         bench.binary, *words, "--db", "dense.db"])
        started = time.perf_counter()
        memory = bench.mebibytes(command)
        row(f"`{' '.join(words[:3])}`{outcome}", time.perf_counter() - started, f"{memory:.0f} MiB")


def main(binary: str, static: str, *wanted: str) -> None:
    sections = {section.__name__: section
                for section in (rival, pairing, hard, seating, report, previous, people, decks, workbooks, growth,
                                dense, sweep)}
    print("| work | time | against |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Workbench(Path(binary).resolve(), Path(folder), Path(static).resolve())
        for name in wanted or sections:
            sections[name](bench)


if __name__ == "__main__":
    main(*sys.argv[1:])
