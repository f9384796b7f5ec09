"""SAINTS, The Great Commission and TIMELINE as events."""
import csv
import io
import random
from collections import defaultdict
from fractions import Fraction

import pytest
from conftest import SAMPLE

NAMES = "Ann Ben Cara Dan Eve Fay Gus Hal Ivy Jo Kit Lea Max".split()
GAMES = ["saints", "commission", "timeline"]


def start(steward, game, players=9, *options):
    steward("event", "new", "Day", "--game", game, "--seed", 3, *options)
    steward("player", "add", *NAMES[:players])


def random_report(game, seats, chance):
    """The words for `report`, and for each seat whether it won and its terms of the tie-breaks."""
    if game == "saints":
        points = [chance.randrange(4) for _ in range(seats)]
        return points, [(p == max(points), [Fraction(p * seats, sum(points)) if sum(points) else 1, p]) for p in points]
    won = chance.random() < 0.5
    if game == "timeline":
        placed = chance.randrange(40)
        return ["--won"] if won else [placed], [(won, [0 if won else placed])]
    ended, left = (chance.randint(4, 7), 0) if won else (7, chance.randint(1, 9))
    spirit = chance.randint(seats, 20)
    return (["--won" if won else "--lost", "--ended", ended, "--spirit", spirit, "--world-left", left],
            [(won, [Fraction(left, seats), ended if won else 0, Fraction(spirit, seats)])] * seats)


def play_round(steward, game, chance, games):
    for match in steward.json("pair")["matches"]:
        assert (match["stage"], match["bracket"], match["pool"]) == ("tables", None, None)
        words, outcomes = random_report(game, len(match["players"]), chance)
        steward("report", match["table"], *words)
        for name, outcome in zip(match["players"], outcomes):
            games[name].append(outcome)


@pytest.mark.parametrize("game", GAMES)
def test_standings_follow_the_rulings_and_survive_export_and_undo(steward, game):
    start(steward, game, 10, "--rule", "points=4,2,1")
    chance, games = random.Random(game), defaultdict(list)
    before = steward.json("event", "export")
    play_round(steward, game, chance, games)
    steward("player", "drop", "Ben")
    play_round(steward, game, chance, games)
    steward("player", "add", "Late")
    play_round(steward, game, chance, games)

    def figures(name):
        totals = [sum(column) for column in zip(*(terms for _, terms in games[name]))]
        if game == "saints":
            totals[0] = Fraction(totals[0]) / len(games[name])
        return sum(4 if won else 1 for won, _ in games[name]), totals

    def merit(name):
        points, totals = figures(name)
        return points, [-totals[0], -totals[1], totals[2]] if game == "commission" else totals

    rows = steward.json("standings")["standings"]
    assert len(rows) == 11
    for row in rows:
        points, totals = figures(row["player"])
        assert (row["points"], list(row["tiebreaks"].values())) == (points, pytest.approx(totals))
        assert row["rank"] == 1 + sum(merit(other) > merit(row["player"]) for other in games)

    exported = steward("event", "export").stdout
    steward("event", "import", "-", "--name", "Day", "--db", "copy.db", stdin=exported)
    assert steward("event", "export", "--db", "copy.db").stdout == exported
    steward("event", "check")
    for _ in range(len(steward.json("history")["history"]) - 2):
        steward("undo")
    assert steward.json("event", "export") == before


def test_a_result_is_checked_against_who_sat_there(steward):
    start(steward, "saints")
    first, second, _ = [match["players"] for match in steward.json("pair")["matches"]]
    stored = steward.database_bytes()
    a, b, c = first
    for words, exit, cause in [
            ([1, 5, 4], 2, "2 scores are given for 3 players"), ([1, "2-1"], 2, "result of Rise of Revival"),
            ([1, f"{a}=1", f"{b}=2", f"{second[0]}=3"], 1, "did not sit"), ([f"{a}=1", f"{b}=2"], 1,
                                                                            f"{c} has no score"),
            ([f"{a}=1", f"{b}=2", f"{a}=3"], 1, "named twice"), ([1, f"{a}=1", 2, 3], 2, "some scores have a name"),
            ([1, f"{a}=1", f"{b}=2", "Zed=3"], 2, "no player"), ([1, 1, "x", 3], 2, "not a score"),
            ([1, "--won"], 2, "the scores say who won"), ([1, 1, 2, 3, "--spirit", 4], 2, "no Spirit"),
            (["--forfeit", a], 2, "result of Rise of Revival"), (["--auto"], 1, "only Rise of Revival")]:
        assert cause in steward("report", *words, exit=exit).stderr, words
    assert steward.database_bytes() == stored
    result = steward.json("report", f"{c}=9", f"{a}=9", f"{b}=2")["matches"][0]["result"]
    assert (result["points"], result["winners"]) == ([9, 2, 9], [a, c])
    assert not steward.json("report", 1, "9,2,9")["changed"]
    assert "--correct" in steward("report", 1, 9, 2, 8, exit=1).stderr
    assert steward.json("report", 1, 9, 2, 8, "--correct")["matches"][0]["result"]["winners"] == [a]


def test_a_match_of_two_still_takes_only_a_score(steward):
    steward("event", "new", "Day")
    steward("player", "add", "Ann", "Ben")
    steward("pair")
    for words in ([12], [2, 1], ["--won"]):
        assert "2-1" in steward("report", 1, *words, exit=2).stderr
    assert steward.json("report", 1, "2 - 1")["matches"][0]["result"]["score"] == [2, 1, 0]


def test_the_final_table_decides_the_first_places_and_adds_no_points(steward):
    start(steward, "saints", 13, "--rounds", 1, "--cut", 4)
    for match in steward.json("pair")["matches"]:
        steward("report", match["table"], *[10 + match["table"], 1, 1, 1][:len(match["players"])])
    leaders = [row["player"] for row in steward.json("standings")["standings"][:4]]
    final, = steward.json("pair")["matches"]
    assert (final["players"], final["stage"]) == (leaders, "final-table")
    assert "final table has begun" in steward("player", "add", "Late", exit=1).stderr
    steward("report", 1, 0, 7, 9, 7)
    rows = steward.json("standings")["standings"]
    assert [(row["player"], row["points"]) for row in rows[:4]] == [(leaders[i], 3) for i in (2, 1, 3, 0)]
    steward("pair", exit=1)
    steward("event", "import", "-", "--name", "Day", "--seed", 3, "--db", "copy.db",
            stdin=steward("event", "export").stdout)
    assert steward.json("standings", "--db", "copy.db")["standings"] == rows


@pytest.mark.parametrize("options, cause", [
    ("--game saints --table-size 5", "seats 2 to 4"), ("--game saints --cut 8", "one final table"),
    ("--game timeline --table-size 2", "seats 1"), ("--game commission --cut 4", "no final table"),
    ("--game saints --system knockout", "no system"), ("--game saints --pools 2", "no round robin"),
    ("--game saints --consolation", "no bracket"), ("--game saints --division A:basic", "no format"),
    ("--table-size 4", "matches of two"), ("--game saints --rule tiebreaks=omw,score", "omw is not a tie-break"),
    ("--rule tiebreaks=spirit", "spirit is not a tie-break"), ("--date 03/06/2027", "could be 3 June 2027 or 6 March")])
def test_a_plan_that_makes_no_sense_is_refused_when_it_is_set(steward, options, cause):
    assert cause in steward("event", "new", "Day", *options.split(), exit=2).stderr


def test_settings_can_change_until_it_is_too_late(steward):
    steward("event", "new", "Day", "--cut", 8)
    steward("player", "add", *NAMES[:5])
    steward("event", "set", "--game", "saints", "--table-size", 2, "--date", "2027-03-06")
    assert "--table-size 3" in steward("pair", exit=1).stderr
    steward("event", "set", "--table-size", 3)
    assert [len(match["players"]) for match in steward.json("pair")["matches"]] == [3, 2]
    assert "cannot change" in steward("event", "set", "--game", "revival", exit=1).stderr
    assert "no byes" in steward("player", "bye", "Ann", exit=1).stderr
    listed, = steward.json("event", "list")["events"]
    assert (listed["game"], listed["date"]) == ("saints", "2027-03-06")


def test_sitting_out_fixed_tables_swaps_and_redraws(steward):
    start(steward, "saints", 13)
    steward("player", "sit-out", "Ann")
    steward("player", "set", "Max", "--table", 9)

    def seating(*words):
        return {match["table"]: match["players"] for match in steward.json(*words)["matches"]}

    first = seating("pair")
    assert sorted(sum(first.values(), [])) == sorted(NAMES[1:]) and "Max" in first[9]
    a, b = first[1][3], first[2][2]
    swapped = seating("pair", "--swap", a, b)
    assert (swapped[1][3], swapped[2][2]) == (b, a) and seating("pairings") == swapped
    assert "joins from round 2" in steward("player", "add", "Late").stdout
    assert "Late" in sum(seating("pair", "--redo").values(), [])
    steward("undo")
    assert seating("pairings") == swapped


def test_seatings_and_results_from_a_spreadsheet(steward):
    start(steward, "saints", 5)
    assert "cannot seat 1" in steward("pair", "--file", "-", exit=1,
                                      stdin="table,player\n1,Ann\n2,Ben\n2,Cara\n2,Dan\n2,Eve").stderr
    steward("pair", "--file", "-", stdin="Table;Name\n7;Eve\n7;Ann\n2;Ben\n2;Cara\n2;Dan")
    rows = list(csv.DictReader(io.StringIO(steward("pairings", "--csv").stdout)))
    assert [(row["table"], row["player"]) for row in rows[:2]] == [("7", "Eve"), ("7", "Ann")]
    assert "points are empty" in steward("report", "--file", "-", exit=2,
                                         stdin="table,player,points\n7,Eve,3\n7,Ann,").stderr
    done = steward.json("report", "--file", "-", stdin="table,player,score\n7,Ann,3\n2,Ben,\n7,Eve,8\n2,Cara,")
    assert done["matches"][0]["result"]["points"] == [8, 3] and done["diagnostics"][0]["code"] == "no-score"


def test_an_event_file_plays_as_its_results_say(steward):
    steward.write("day.yaml", """name: Day
game: commission
date: 2027-03-06
table_size: 2
rounds: 2
players: [Ann, Ben, Cara]
results:
  - {round: 1, players: [Cara, Ann], won: true, ended: 5, spirit: 8}
  - {round: 1, players: Ben, won: false, spirit: 2, world_left: 3}
  - {round: 2, table: 1, won: true, ended: 7, spirit: 2}
""")
    steward("event", "run", "day.yaml")
    assert not steward.json("event", "run", "day.yaml")["changed"]
    first = steward.json("pairings", "--round", 1)["matches"]
    assert {tuple(sorted(match["players"])) for match in first} == {("Ann", "Cara"), ("Ben",)}
    status = steward.json("status")
    assert (status["date"], len(status["open_tables"])) == ("2027-03-06", 1)


@pytest.mark.parametrize("game", GAMES)
def test_with_a_catalog_pair_deals_and_the_deal_stays(steward, game):
    start(steward, game, 5)
    steward.write("few.yaml", "game: revival\nname: Few\ncards: []\n")
    steward("pair", "--catalog", "few.yaml", exit=2)
    dealt = steward.json("pair", *SAMPLE, "--seed", 11)
    assert dealt["invented_cards"] and dealt["matches"][0]["round"] == 1
    assert steward.json("pairings", *SAMPLE)["deals"] == dealt["deals"]
    assert "deals" not in steward.json("pairings")
    assert "sample cards are invented" in steward("print", "packet", *SAMPLE).stdout
    if game == "saints":
        deal, = dealt["deals"]
        names = [name for match in dealt["matches"] for name in match["players"]]
        assert steward.json("saints", "setup", *names, *SAMPLE, "--seed", deal["seed"])["players"] == deal["players"]


@pytest.mark.parametrize("game, on_the_slip", [("saints", "orange"), ("commission", "54 People"), ("timeline", "WON")])
def test_every_page(steward, game, on_the_slip):
    start(steward, game, 8)
    steward("player", "add", "<b>Zed</b>")
    steward("pair")
    slips = steward("print", "slips").stdout
    assert on_the_slip in slips and "&lt;b&gt;Zed" in slips and "Power-Ups" not in slips
    for page in ("packet", "pairings", "board", "standings", "rules"):
        assert "Rise of Revival" not in steward("print", page).stdout
    for page in ("bracket", "cross-table", "checklist"):
        assert "has no" in steward("print", page, exit=1).stderr


def test_a_game_recorded_during_a_round_is_not_taken_for_its_result(steward):
    start(steward, "saints", 2)
    steward("pair")
    error = steward.json("saints", "record", "Ann=12", "Ben=9", exit=1)["error"]
    assert error["code"] == "not-reported" and "report 1" in error["fix"]
    assert "--game" in steward("event", "import", "-", "--name", "Past", exit=2,
                               stdin="round,table,player,points\n1,1,Ann,3\n1,1,Ben,2").stderr
