"""Each limit from both sides, wherever it applies, with a cap on every command's time and memory."""
import resource
from itertools import zip_longest

import pytest

from conftest import FIXTURES, ROOT, SANITIZED

MIB = 2**20
SAMPLE = "--catalog sample"
DECK = (FIXTURES / "cases/decks/basic.txt").read_text()
CATALOG = "{game: revival, name: Mine, partial: true, cards: [{name: Bell, type: partner}]}\n"
SHEET = (ROOT / "tournaments/sheets/basic.yaml").read_text().replace("../../", f"{ROOT}/")
COMMISSION = (ROOT / "tournaments/commission/lost-no-spirit.yaml").read_text()
SAINTS_SHEET = (ROOT / "tournaments/saints/score.yaml").read_text()
SAINTS_LOG = (ROOT / "tournaments/saints/game.yaml").read_text()
PAIRED = "event new E; player add Ada, Ben; pair; "


def cap():
    # Processor time, which a busy machine does not stretch.
    resource.setrlimit(resource.RLIMIT_CPU, (200 if SANITIZED else 20,) * 2)
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_DATA, (1024 * MIB,) * 2)


@pytest.fixture
def run(steward):
    """Runs commands on a new database, with `text` in the file `in`. Only the last may exit with more than 0."""
    def run(commands, text="", size=None):
        (steward.folder / "steward.db").unlink(missing_ok=True)
        steward.write("in", text)
        if size:
            with open(steward.folder / "in", "r+b") as file:
                file.truncate(size)
        *before, last = [command.split() for command in commands.split(";")]
        for words in before:
            steward(*words)
        return steward(*last, exit=None, stdin=text if "-" in last else "")

    steward.before_start = cap
    steward.write("deck.txt", DECK)
    steward.write("roster.csv", "name,deck\nAda,in\n")
    steward.write("event.yaml", "{name: E, players: [{name: Ada, deck: in}, Ben]}")
    steward.write("sheet.yaml", SHEET.replace(f"{ROOT}/decks/basic/showtime.txt", "in"))
    return run


def assert_taken(done):
    assert done.returncode in (0, 3), done.stdout + done.stderr


def assert_stopped(done, limit, names_file=True):
    assert done.returncode == 2 and str(limit) in done.stderr, done.stdout + done.stderr
    assert not names_file or "in:" in done.stderr, done.stderr


def brief(value):
    return str(value)[:48]


@pytest.mark.parametrize("limit, commands", [
    (1, "catalog learn in"),
    (1, f"deck advise in {SAMPLE}"),
    (16, f"deck advise deck.txt --collection in {SAMPLE}"),
    (1, f"match odds deck.txt in {SAMPLE}"),
    (1, f"match resolve sheet.yaml {SAMPLE}"),
    (1, "event new E; player add Ada --deck in"),
    (1, "event new E; player add Ada; player deck Ada in"),
    (1, "event new E; player import roster.csv"),
    (1, "event run event.yaml"),
    (16, "catalog import in --game revival"),
    (16, "deck check deck.txt --catalog in"),
    (64, "event run in"),
    (64, "event import in --name E"),
    (64, "event new E; player import in"),
    (64, PAIRED + "pair --file in"),
    (64, PAIRED + "report --file in"),
    (64, PAIRED + f"report 1 --sheet in {SAMPLE}"),
    (64, f"match resolve in {SAMPLE}"),
    (64, f"commission replay in {SAMPLE}"),
    (64, "saints score in"),
    (64, "saints replay in"),
    (64, "saints record in"),
])
def test_a_file_one_byte_too_large_is_not_read(run, limit, commands):
    # The file is all zeros, which would get another message if it were read.
    assert_stopped(run(commands, size=limit * MIB + 1), f"limit of {limit} MiB")


@pytest.mark.parametrize("limit, commands, text", [
    (1, "catalog learn -", DECK),
    (16, "catalog check -", CATALOG + "#"),
    (16, "catalog import - --game revival --name Mine --partial", "name,type\nBell,partner\n"),
    (64, "event import - --name E", "round,player1,player2,score\n1,Ada,Ben,2-0\n"),
    (64, "timeline play B3 C2", "show #"),
], ids=brief)
@pytest.mark.usefixtures("run")
def test_input_may_fill_its_limit(steward, limit, commands, text):
    full = text + text[-1] * (limit * MIB - len(text.encode()))
    assert_taken(steward(*commands.split(), stdin=full, exit=None))
    assert f"<stdin>: error: the file is larger than the limit of {limit} MiB" in steward(
        *commands.split(), stdin=full + "\n", exit=2).stderr


@pytest.mark.parametrize("commands", [
    "catalog check in", "deck check in", "event run in", f"match resolve in {SAMPLE}",
    f"commission replay in {SAMPLE}", "saints score in", "saints replay in"])
def test_yaml_nests_32_deep(run, commands):
    def nested(depth):
        return "cards: " + "[" * (depth - 1) + "]" * (depth - 1)

    # No format has a use for so many levels, so the most that can be asked is that the limit is not blamed.
    assert "limit" not in run(commands, nested(32)).stderr
    for depth in (33, 100_000):
        assert_stopped(run(commands, nested(depth)), "limit of 32")


# "@" stands for the value that is tried.
NAMES = [
    ("catalog learn in", "2 @\n"),
    ("catalog learn in", "name,count\n@,2\n"),
    ("catalog learn in", "cards: [{name: @, count: 2}]"),
    ("catalog learn deck.txt --name @", ""),
    ("catalog check in", CATALOG.replace("Mine", "@")),
    ("catalog check in", CATALOG.replace("Bell", "@")),
    ("catalog check in", CATALOG.replace("Bell", "Bell, aliases: [@]")),
    ("catalog import in --game revival --partial", "name,type\n@,partner\n"),
    ("catalog import in --game revival --partial", "name,type,aliases\nBell,partner,@\n"),
    ("catalog import in --game revival --partial", "name,type,catalog\nBell,partner,@\n"),
    ("event new @", ""),
    ("event new E --division @", ""),
    ("event new E; event set --name @", ""),
    ("event new E; player add @", ""),
    ("event new E; player add Ada --group @", ""),
    ("event new E; player add Ada; player rename Ada @", ""),
    ("event new E; player import in", "Ada\n@\n"),
    ("event new E; player import in", "name,group\n@,G\n"),
    ("event new E; player import in", "name,group\nAda,@\n"),
    ("event import in --name E", "round,player1,player2,score\n1,Ada,@,2-0\n"),
    ("event import in --name E", "round,division,player1,player2,score\n1,@,Ada,Ben,2-0\n"),
    ("event run in", "{name: @, players: [Ada, Ben]}"),
    ("event run in", "{name: E, players: [Ada, @]}"),
    ("match score --character 1 --action 1 --name @", ""),
    (f"match resolve in {SAMPLE}", SHEET.replace("Ada", "@")),
    ("commission setup --players Ann,@", ""),
    (f"commission replay in {SAMPLE}", COMMISSION.replace("Ann", "@")),
    ("saints setup Ann @", ""),
    ("saints record Ann=1 @=2", ""),
    ("saints score in", SAINTS_SHEET.replace("Ann", "@")),
    ("saints score in", SAINTS_SHEET.replace("Lantern", "@")),
    ("saints replay in", SAINTS_LOG.replace("Ann", "@")),
    ("timeline play B3 C2 --record @", ""),
]
COPIES = [
    ("catalog learn in", "name,count\nBell,@\n"),
    ("catalog learn in", "cards: [{name: Bell, count: @}]"),
    ("catalog learn in", "cards: {Bell: @}"),
]
PLAYERS = [
    ("commission setup --players @", ""),
    ("saints setup --players @", ""),
]
ROUNDS = [
    ("event new E --rounds @", ""),
    ("event new E; event set --rounds @", ""),
    ("event import in --name E --rounds @", "round,player1,player2,score\n1,Ada,Ben,2-0\n"),
    ("event run in", "{name: E, rounds: @}"),
]


def assert_limit(run, commands, text, limit, spell=str):
    def trying(value):
        return run(commands.replace("@", spell(value)), text.replace("@", spell(value)))

    assert_taken(trying(limit))
    assert_stopped(trying(limit + 1), limit, names_file="@" in text)


@pytest.mark.parametrize("commands, text", NAMES, ids=brief)
def test_a_name_holds_200_characters(run, commands, text):
    assert_limit(run, commands, text, 200, lambda length: "é" * length)


@pytest.mark.parametrize("limit, commands, text", [
    (limit, *case) for limit, cases in [(999, COPIES), (20_000, PLAYERS), (99, ROUNDS)] for case in cases], ids=brief)
def test_a_number_may_reach_its_limit(run, limit, commands, text):
    assert_limit(run, commands, text, limit)


def players(count):
    return [f"P{number}" for number in range(count)]


def history(rounds, names):
    matches = [f"{a},{b},2-0" for a, b in zip_longest(names[::2], names[1::2], fillvalue="")]
    return "round,player1,player2,score\n" + "".join(f"{r + 1},{match}\n" for r in range(rounds) for match in matches)


@pytest.mark.parametrize("limit, commands, text", [
    (20_000, "event new E; player import in", lambda count: "\n".join(players(count))),
    (20_000, "event import in --name E", lambda count: history(1, players(count))),
    (20_000, "event run in", lambda count: f"{{name: E, players: {players(count)}}}"),
    (99, "event import in --name E", lambda count: history(count, players(2))),
    (999, "event run in", lambda count: f"{{name: E, divisions: {players(count)}}}"),
], ids=["roster", "results", "event", "rounds", "divisions"])
def test_a_file_may_list_up_to_the_limit(run, limit, commands, text):
    assert_limit(run, commands, "@", limit, text)


@pytest.mark.parametrize("limit, commands, line", [
    ("limit of 32", "event run in", "["),
    ("limit of 32", "event run in", "{a: "),
    ("limit of 20000", "event new E; player import in", "Ada\n"),
    ("limit of 20000", "event new E; player import in", "name,group\n"),
    ("limit of 2100000", "event new E; report --file in", "table,score\n"),
])
def test_a_limit_is_met_without_taking_in_the_rest(run, limit, commands, line):
    assert_stopped(run(commands, line * (64 * MIB // len(line))), limit)


@pytest.mark.parametrize("limit, commands, head, line", [
    ("at most 20000 players", "event run in", "name: E\nplayers:\n", "- Ada\n"),
    ("more results than an event can hold", "event new E; report --file in", "table,score\n", "1,2-0\n"),
], ids=["players", "results"])
def test_a_file_holds_no_more_than_an_event_can(run, limit, commands, head, line):
    assert_stopped(run(commands, head + line * 990_001), limit)


@pytest.mark.parametrize("cause, head, item, tail", [
    ("limit of 3000000 values", '{"cards": [', "0,", "0]}"),
    ("limit of 3000000 values", '{"cards": [', '{"a":[]},', "0]}"),
    ("not valid JSON", '{"cards":', "\n", "?"),
    ("not a whole event", '{"cards": [', '"' + "x" * 20 + '",', "0]}"),
], ids=["numbers", "maps", "blank lines", "texts"])
def test_no_json_within_the_limits_needs_a_gibibyte(run, cause, head, item, tail):
    assert_stopped(run("event import in", head + item * ((64 * MIB - 20) // len(item)) + tail), cause)


def test_json_under_another_name_is_still_read_as_json(run):
    assert_stopped(run("saints score in", '{"players": [' + "0," * 30_000_000 + "0]}"), "limit of 3000000 values")


def test_brackets_in_quotes_are_not_nesting(run):
    assert_taken(run("catalog check in", CATALOG.replace("Bell", f"Bell, text: '{'[' * 5000}'")))


def test_any_number_of_byte_order_marks_is_passed_over(run):
    assert_taken(run("catalog check in", "\ufeff" * MIB + CATALOG))


def test_a_full_event_takes_no_more_players(steward, run):
    assert_taken(run("event new E; player import in", "\n".join(players(19_999))))
    steward("player", "add", "Ada")
    assert "20000" in steward("player", "add", "Ben", exit=2).stderr


def test_a_round_robin_may_need_99_rounds(run):
    commands = "event new E --system round-robin; player import in; pair"
    assert_taken(run(commands, "\n".join(players(100))))
    done = run(commands, "\n".join(players(101)))
    assert_stopped(done, "limit is 99", names_file=False)
