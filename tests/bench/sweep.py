"""Whether any command that reads or changes an event costs more than its share as the event grows."""
import json
import shutil
from pathlib import Path
from typing import Callable

from workbench import Timed, Workbench

# A name, the options of `event new`, and the smaller field. A round robin's matches grow as its square.
FORMATS: list[tuple[str, list[object], int]] = [
    ("Swiss", [], 1000), ("knockout", ["--system", "knockout"], 1000),
    ("double elimination", ["--system", "double-elimination"], 1000), ("pools of 50", ["--pools"], 100),
    ("divisions of 10", ["--division"], 900), ("SAINTS", ["--game", "saints"], 1000),
    ("teams of 10", ["--system", "teams"], 100)]
READERS = ["status", "standings", "pairings", "player list", "history", "season", "event export", "event check",
           "print packet", "print certificates", "print sign-in", "print board", "print results", "group list",
           "event export --json", "standings --names initial", "player show 1"]
DECK = Path(__file__).resolve().parents[2] / "decks/basic/first-deck.txt"


def report_all(bench: Workbench, database: str, saints: bool) -> str:
    """The slips of the open tables, as a file."""
    matches = [match for match in bench.steward("pairings", "--db", database)["matches"] if match["table"]]
    if saints:
        return "table,points\n" + "".join(f"{match['table']},{(match['table'] * seat) % 17}\n"
                                          for match in matches for seat in range(len(match["players"])))
    return "table,score\n" + "".join(f"{match['table']},{'2-1' if match['table'] % 3 else '0-2'}\n"
                                     for match in matches)


def paired_on_paper(players: int) -> str:
    """An event file with divisions of 10, whose first round differs from the draw."""
    return "name: Paper\ndivisions:\n" + "".join(
        [f"- D{i}\n" for i in range(players // 10)] + ["players:\n"] +
        [f"- {{name: Player {i}, division: D{i // 10}}}\n" for i in range(players)] + ["results:\n"] +
        [f"- {{round: 1, player1: Player {i}, player2: Player {i + 1}, score: 2-0}}\n" for i in range(0, players, 2)])


def by_players(bench: Workbench, options: list[object], players: int) -> dict[str, Timed]:
    """Round 1 is played in `played`, and round 2 is under way in `playing`."""
    divided, saints = options == ["--division"], "saints" in options
    if divided:
        options = [word for i in range(players // 10) for word in ("--division", f"D{i}")]
    elif options == ["--pools"]:
        options = ["--pools", players // 50]
    played, playing, empty = (f"{name}-{players}.db" for name in ("played", "playing", "empty"))

    def write(name: str, text: str) -> str:
        (bench.folder / f"{players}-{name}").write_text(text)
        return f"{players}-{name}"

    def roster(called: str, count: int) -> str:
        return write(f"{called}.csv", f"name,{'division' if divided else 'group'}\n" + "".join(
            f"{called} {i},D{i % (players // 10)}\n" for i in range(count)))

    (bench.folder / played).unlink(missing_ok=True)
    bench.steward("event", "new", "Bench", "--seed", 1, "--db", played, *options)
    shutil.copy(bench.folder / played, bench.folder / empty)
    bench.steward("player", "import", roster("Player", players), "--db", played)
    bench.steward("pair", "--db", played)
    bench.steward("report", "--file", "-", "--db", played, stdin=report_all(bench, played, saints))
    shutil.copy(bench.folder / played, bench.folder / playing)
    bench.steward("pair", "--db", playing)
    half = [f"Player {i}" for i in range(0, players, 2)]
    commands = {name: Timed([bench.binary, *name.split(), "--db", playing]) for name in READERS if name != "season"}
    commands |= {
        "season": Timed([bench.binary, "season", "--db", played]),
        "player import": bench.on_copy_of(empty, "player", "import", roster("Player", players)),
        "pair": bench.on_copy_of(played, "pair"),
        "report --file": bench.on_copy_of(playing, "report", "--round", 2, "--file",
                                          write("slips.csv", report_all(bench, playing, saints))),
        "undo": bench.on_copy_of(playing, "undo"),
        "player drop, half": bench.on_copy_of(playing, "player", "drop", *half),
        "player check-in": bench.on_copy_of(playing, "player", "check-in", "--all"),
        "player rename --all-events": bench.on_copy_of(playing, "player", "rename", "Player 1", "New", "--all-events"),
        "player forget": bench.on_copy_of(playing, "player", "forget", "Player 1", "--force"),
        "penalty": bench.on_copy_of(playing, "penalty", "#1", "disqualification", "--reason", "Bench"),
        "event restore": bench.on_copy_of(empty, "event", "restore", playing),
        "event delete": bench.on_copy_of(playing, "event", "delete", "Bench", "--force")}
    bench.run([bench.binary, "event", "export", "--db", playing, "--force", "-o", f"{players}.json"])
    commands["event import, JSON"] = bench.on_copy_of(empty, "event", "import", f"{players}.json", "--name", "Past")
    if not options:
        (bench.folder / f"lists-{players}").mkdir()
        for i in range(players):
            shutil.copy(DECK, bench.folder / f"lists-{players}/Player {i}.txt")
        commands["player deck --folder"] = bench.on_copy_of(playing, "player", "deck", "--folder", f"lists-{players}")
        commands["group merge"] = bench.on_copy_of(playing, "group", "merge", "D1", "D2", "--all-events")
    bench.run([bench.binary, "event", "export", "--db", played, "-o", f"{players}-past.csv"])
    commands["event import"] = bench.on_copy_of(empty, "event", "import", f"{players}-past.csv", "--name", "Past")
    if divided:
        commands["event run"] = bench.on_copy_of(empty, "event", "run", write("event.yaml", paired_on_paper(players)))
    if "teams" not in options:  # Nobody changes teams once they have played.
        commands["player set, half"] = bench.on_copy_of(playing, "player", "set", *half, "--group", "G")
    if "--system" not in options:
        commands["player import, late"] = bench.on_copy_of(playing, "player", "import", roster("Late", players // 2))
    return commands


def by_rounds(bench: Workbench, rounds: int) -> dict[str, Timed]:
    database = bench.event(512, rounds)
    return {"pair": bench.on_copy_of(database, "pair"),
            **{name: Timed([bench.binary, *name.split(), "--db", database]) for name in READERS}}


def by_past_events(bench: Workbench, events: int) -> dict[str, Timed]:
    database = f"past-{events}.db"
    results = bench.run([bench.binary, "event", "export", "--db", bench.event(64, 5)])
    for number in range(events):
        bench.steward("event", "import", "-", "--name", f"Night {number}", "--db", database, stdin=results)
        bench.steward("event", "finish", "--db", database)
    bench.steward("event", "new", "Bench", "--db", database)
    return {"player add": bench.on_copy_of(database, "player", "add", *(f"New {i}" for i in range(64))),
            "player import --season-top": bench.on_copy_of(database, "player", "import", "--season-top", 8, "--force"),
            "player forget": bench.on_copy_of(database, "player", "forget", "Player 1", "--force"),
            "season --explain": Timed([bench.binary, "season", "--explain", "Player 1", "--db", database]),
            **{name: Timed([bench.binary, *name.split(), "--db", database])
               for name in ("season", "print season", "print board --all-events", "event list", "event check",
                            "status")}}


def by_logged_games(bench: Workbench, games: int) -> dict[str, Timed]:
    """A log that holds one match many times over."""
    database = f"log-{games}.db"
    bench.steward("match", "record", "Ann", "Ben", "2-1", "--db", f"one-{database}")
    log = bench.steward("event", "export", "--db", f"one-{database}")
    for rows in ("rounds", "matches"):
        log[rows] = [{**log[rows][0], "round": number + 1} for number in range(games)]
    bench.steward("event", "import", "-", "--db", database, stdin=json.dumps(log))
    return {"match record": bench.on_copy_of(database, "match", "record", "Cara", "Ben", "2-0"),
            "match remove": bench.on_copy_of(database, "match", "remove", 1),
            **{name: Timed([bench.binary, *name.split(), "--db", database])
               for name in ("match results", "match results --games", "event export --json", "event check")}}


def costs(bench: Workbench, small: Timed, large: Timed) -> tuple[float, float]:
    """The ratios of time and of memory at ten times the size."""
    quick, slow = bench.seconds(small, large, runs=5)
    return slow / quick, bench.mebibytes(large) / bench.mebibytes(small)


def worst(found: dict[str, tuple[float, float]]) -> str:
    """Names the command whose time grows most, and any other that passes 13 times."""
    names = sorted(found, key=lambda name: found[name], reverse=True)
    times = ", ".join(f"{found[name][0]:.1f} (`{name}`)" for name in names if name == names[0] or found[name][0] > 13)
    return f"{times} | {max(memory for _, memory in found.values()):.1f}"


def sweep(bench: Workbench) -> None:
    def show(what: str, make: Callable[[int], dict[str, Timed]], size: int) -> None:
        small, large = make(size), make(10 * size)
        programs = [worst({name: costs(bench, bench.both(small[name])[i], bench.both(large[name])[i])
                           for name in small}) for i in range(2)]
        print(f"| {what}, {size:,} to {10 * size:,} | {len(small)} | {' | '.join(programs)} |", flush=True)

    print("\n| what grows | commands | time | memory | time, static | memory, static |\n|---|--:|---|--:|---|--:|")
    for name, options, players in FORMATS:
        show(f"{name}, players", lambda size: by_players(bench, options, size), players)
    show("rounds", lambda size: by_rounds(bench, size), 5)
    show("past events", lambda size: by_past_events(bench, size), 10)
    show("games in a log", lambda size: by_logged_games(bench, size), 1000)
