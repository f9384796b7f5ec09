"""Double elimination, pools, consolations, seeds and scoring, as an organiser meets them."""
import csv
import json
import re
import shutil

import pytest
from conftest import ROOT, SAMPLE
from events import play_round, start

KIDS = [f"Kid {i}" for i in range(12)]


def standings(steward, *options):
    return {row["player"]: row for row in steward.json("standings", *options)["standings"]}


def play_out(steward):
    while steward.json("status")["divisions"][0]["phase"] == "ready":
        play_round(steward)


@pytest.mark.parametrize("players", [14, 41])
def test_a_real_double_elimination_replays_match_for_match(steward, shared, players):
    real = json.loads((shared / f"brackets/challonge-{players}.json").read_text())
    start(steward, sorted(real["seeds"]), "--system", "double-elimination")
    steward("player", "seed", *real["seeds"])
    to_play = real["matches"]
    while to_play:
        rows = "winner,score\n"
        for match in steward.json("pair")["matches"]:
            if match["player2"]:
                played = next(one for one in to_play if {one["a"], one["b"]} == set(match["players"]))
                assert match["bracket"] == {"W": "winners", "L": "losers", "G": "final"}[played["round"][0]]
                to_play.remove(played)
                rows += f"{played['winner']},2-0\n"
        steward("report", "--file", "-", stdin=rows)
    steward("pair", exit=1)
    assert {name: row["rank"] for name, row in standings(steward).items()} == real["placings"]


@pytest.mark.parametrize("tiebreak", ["sonneborn-berger", "head-to-head"])
def test_a_round_robin_gives_fides_figures(steward, shared, tiebreak):
    folder = shared / "events/round-robin-6"
    steward("event", "import", folder / "results.csv", "--name", "FIDE", "--system", "round-robin",
            "--rule", "points=2,1,0", "--rule", f"tiebreaks={tiebreak}")
    ours = standings(steward)
    for row in csv.DictReader((folder / "tiebreaks.csv").read_text().splitlines()):
        assert ours[row["player"]]["points"] == int(row["points"])
        assert ours[row["player"]]["tiebreaks"] == {tiebreak: float(row[tiebreak])}


def test_every_tie_break_is_worked_out_and_explained(steward):
    names = "head-to-head,buchholz,buchholz-cut1,sonneborn-berger,game-difference,games-won,wins"
    rows = "round,player1,player2,score\n1,A,B,2-1\n1,C,D,2-0\n2,A,C,1-1\n2,B,D,2-0\n3,A,,\n3,B,C,0-2\n3,D,,\n"
    steward("event", "import", "-", "--name", "Day", "--rule", f"tiebreaks={names}", "--rule", "points=4-2-1",
            stdin=rows)
    assert list(standings(steward)["A"]["tiebreaks"].values()) == [2, 16, 10, 11, 3, 5, 2]
    text = steward("standings", "--explain", "A").stdout
    for line in ("0 lost × 1 = 10", "H2H = 2 (v C) = 2", "BH = 6 (B) + 10 (C) = 16", "BH-1 = 10 (C) = 10",
                 "SB = 6 (B) + half of 10 (C) = 11", "Diff = 5 won - 2 lost = 3", "Wins = 2 matches won = 2"):
        assert line in text


@pytest.mark.parametrize("games, good, bad, bye", [(1, "1-0", "2-0", 1), (5, "3-2", "4-2", 3)])
def test_best_of_decides_the_scores_and_the_byes(steward, games, good, bad, bye):
    start(steward, 5, "--rule", f"best-of={games}")
    assert steward.json("pair")["matches"][-1]["result"]["score"] == [bye, 0, 0]
    assert "bad-score" == steward.json("report", 1, bad, exit=2)["error"]["code"]
    steward("report", "--file", "-", stdin=f"table,score\n1,{good}\n")
    absent = steward.json("pairings")["matches"][1]["player2"]
    assert steward.json("report", "--forfeit", absent)["matches"][0]["result"]["score"] == [bye, 0, 0]
    steward("event", "set", "--rule", "best-of=3", exit=0 if games == 1 else 1)
    steward("event", "check")


@pytest.mark.parametrize("options, words", [
    ("--cycles 2", "only a round robin"), ("--system swiss --pools 2", "pools are round robins"),
    ("--system round-robin --cycles 2 --rounds 3", "either decides"), ("--cut-system knockout", "there is no cut"),
    ("--system double-elimination --cut 4", "takes no cut"), ("--consolation", "beside a bracket"),
    ("--system double-elimination --consolation", "only for those who miss a cut"),
    ("--cut 4 --cut-system double-elimination --third-place", "needs no third-place match"),
    ("--rule points=1,0.5,0", "whole numbers"), ("--rule points=1,2,0", "highest first"),
    ("--rule tiebreaks=omw,omw", "twice"), ("--rule tiebreaks=bucholz", "buchholz"), ("--rule best-of=2", "1, 3 or 5"),
])
def test_nonsense_is_refused_when_it_is_set(steward, options, words):
    assert words in steward("event", "new", "Day", *options.split(), exit=2).stderr
    start(steward, 4)
    assert words in steward("event", "set", *options.split(), exit=2).stderr


def test_the_rounds_are_foretold(steward):
    assert "6 or 7 rounds for 8 players" in steward("event", "new", "Day", "--system", "double-elimination").stdout
    steward("player", "add", *KIDS[:4])
    assert "4 or 5 rounds planned" in steward("status").stdout


def test_seeds_come_from_a_column_an_event_or_the_season(steward):
    def seeds():
        return {one["name"]: one["seed"] for one in steward.json("player", "list")["players"]}

    steward("event", "import", "-", "--name", "Spring", stdin="round,player1,player2,score\n1,B,A,2-0\n1,C,D,1-1\n"
                                                              "2,B,C,2-0\n2,D,A,2-0\n")
    steward("event", "new", "Day", "--system", "knockout")
    assert "both have seed 1" in steward("player", "import", "-", stdin="Name,Seed\nA,1\nB,1\n", exit=1).stderr
    steward("player", "import", "-", "--column", "seed=Rank", stdin="Name,Rank\nA,2\nB,\nD,1\nNew,\n")
    assert seeds() == {"A": 2, "B": None, "D": 1, "New": None}
    for source in (["--from", "Spring"], ["--season"]):
        steward("player", "seed", "--clear")
        assert "without a seed: New" in steward("player", "seed", *source).stdout
        assert seeds() == {"A": 3, "B": 1, "D": 2, "New": None}
    assert [match["players"] for match in play_round(steward)] == [["B", "New"], ["D", "A"]]
    steward("player", "seed", "A", exit=1)


def test_seeds_that_can_have_no_effect_say_so(steward):
    start(steward, 4)
    assert "no effect" in steward("player", "seed", "Kid 1").stdout


def test_two_byes_of_a_knockout_can_be_swapped(steward):
    start(steward, 6, "--system", "knockout")
    byes = [match["player1"] for match in steward.json("pair")["matches"] if not match["player2"]]
    after = steward.json("pair", "--swap", *byes)["matches"]
    assert [match["player1"] for match in after if not match["player2"]] == byes[::-1]


def test_pools_rank_apart_until_the_cut(steward):
    start(steward, 7, "--pools", 2, "--cut", 4, "--consolation")
    assert "Resting this round" in steward("pair").stdout
    assert "is in pool" in steward("player", "add", "Late").stdout
    for match in steward.json("status")["open_tables"]:
        steward("report", match["table"], "2-0")
    play_round(steward), play_round(steward)
    assert {row["pool"] for row in standings(steward).values() if row["rank"] == 1} == {"A", "B"}
    assert len(re.findall("Pool [AB]", steward("print", "cross-table").stdout)) == 2
    assert "1st place in pool A" in steward("print", "certificates").stdout
    assert [match["bracket"] for match in play_round(steward)] == ["winners"] * 2 + ["consolation"] * 2
    play_out(steward)
    assert [row["rank"] for row in standings(steward).values()][:2] == [1, 2]


def test_pools_made_on_paper_are_kept_and_never_mixed(steward):
    start(steward, list("ABCDEF"), "--pools", 2)
    steward("pair", "--file", "-", stdin="pool,player1,player2\nPool A,A,B\nPool A,C,\nb,D,E\nb,F,\n")
    assert [one["pool"] for one in steward.json("player", "list")["players"]] == list("AAABBB")
    steward("report", 1, "2-0"), steward("report", 2, "2-0")
    assert "different pools" in steward("pair", "--file", "-", stdin="player1,player2\nA,D\n", exit=1).stderr


def test_an_event_file_can_hold_pools_that_were_made_on_paper(steward):
    steward.write("day.yaml", "name: Day\npools: 2\nplayers: [A, B, C, D]\nresults:\n"
                              "  - {round: 1, pool: B, player1: A, player2: B, score: 2-0}\n"
                              "  - {round: 1, pool: A, player1: C, player2: D, score: 2-0}\n")
    steward("event", "run", "day.yaml")
    assert [one["pool"] for one in steward.json("player", "list")["players"]] == list("BBAA")


@pytest.mark.parametrize("plan", ["--pools 2 --cut 2", "--system double-elimination",
                                  "--system round-robin --cycles 2"])
def test_an_event_exported_after_one_round_plays_on_from_the_file(steward, plan):
    start(steward, 6, *plan.split())
    play_round(steward)
    steward("event", "export", "-o", "day.xlsx")
    play_out(steward)
    played = steward.json("status")["divisions"]
    steward.env["STEWARD_DB"] = "copy.db"
    steward("event", "import", "day.xlsx", "--name", "Day", "--seed", 1)
    play_out(steward)
    assert steward.json("status")["divisions"] == played


def test_an_imported_round_robin_that_is_cut_short_says_how_to_play_it_out(steward):
    rows = "round,player1,player2,score\n1,A,B,2-0\n1,C,D,2-0\n"
    words = ["event", "import", "-", "--name", "Day", "--system", "round-robin"]
    assert "--cycles 1" in steward(*words, stdin=rows).stdout
    steward("undo")
    assert not steward.json(*words, "--cycles", 1, stdin=rows)["finished"]


@pytest.mark.parametrize("plan", ["system: double-elimination", "pools: 2\ncut: 4\ncut_system: double-elimination",
                                  "system: knockout\nconsolation: true", "system: round-robin\ncycles: 2"])
def test_an_event_file_plays_each_format_to_the_end(steward, plan):
    shutil.copy(ROOT / "decks/basic/first-deck.txt", steward.folder)
    players = "".join(f"  - {{name: {name}, seed: {i + 1}, deck: first-deck.txt}}\n" for i, name in enumerate(KIDS[:6]))
    steward.write("day.yaml", f"name: Day\n{plan}\nrules: {{points: [2, 1, 0]}}\nplayers:\n{players}")
    assert steward.json("event", "run", "day.yaml", "--auto", *SAMPLE)["finished"]
    assert not steward.json("event", "run", "day.yaml", "--auto", *SAMPLE)["changed"]
    steward("event", "check")


def test_an_event_file_cannot_award_a_bye_in_a_round_that_is_not_planned(steward):
    steward.write("day.yaml", "name: Day\nrounds: 3\nplayers: [A, B, {name: C, byes: [9]}]\n")
    assert steward.json("event", "run", "day.yaml", exit=1)["error"]["code"] == "no-such-round"


def test_matches_are_annulled_only_in_a_round_robin(steward):
    start(steward, 4)
    assert "only during a round robin" in steward("player", "drop", 1, "--annul", exit=1).stderr


@pytest.mark.parametrize("players", [5, 11, 41])
def test_a_printed_bracket_has_every_match_once_and_says_where_each_loser_goes(steward, players):
    start(steward, players, "--system", "double-elimination")
    steward("pair")
    page = steward("print", "bracket").stdout
    assert sorted(map(int, re.findall(r"<b>Match (\d+)</b>", page))) == list(range(1, 2 * players))
    assert len(re.findall(r"[Ll]oser to match", page)) == len(re.findall("loser of match", page)) - 1 == players - 1


def test_a_log_of_games_is_never_in_a_tournaments_way(steward):
    steward("saints", "record", "A=1", "B=2")
    log = steward.json("status")["event"]
    assert "not a tournament" in steward("status").stdout
    assert "unfinished" not in steward("event", "new", "Club").stdout
    steward("player", "add", "Ann", "Ben")
    play_round(steward)
    assert "Undid in Club" in steward("undo").stdout
    steward("saints", "record", "A=3", "B=2", "--event", log)
    assert steward.json("undo")["event"] == log
    steward("report", 1, "2-0")
    steward("event", "finish")
    assert steward.json("standings")["event"] == "Club"
    assert log in steward("saints", "results").stdout
