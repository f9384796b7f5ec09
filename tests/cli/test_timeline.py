"""`timeline deal`, `solve`, `play`, `odds` and `results`."""
import csv
import os
import pty
import subprocess
import termios
import tty

import pytest
from conftest import BINARY, ON_WINDOWS

SMALL = ("B3", "C2", "D3", "E5", "--seed", 1)
SAMPLE = ("--catalog", "sample", "--seed", 7)


def test_a_seed_deals_the_same_for_ever(steward):
    for stacks in (SMALL, ("--stacks", "e5, d3, c2, b3", "--seed", 1)):
        deal = steward.json("timeline", "deal", *stacks)
        assert [" ".join(pile) for pile in [*deal["tableau"], deal["stock"]]] == [
            "E 2/5", "E 3/5 D 3/3", "B 2/3 E 1/5 C 1/2", "D 1/3 E 4/5 C 2/2 B 1/3", "E 5/5 D 2/3 B 3/3"]


def test_face_down_cards_stay_hidden_in_the_text(steward):
    assert steward("timeline", "deal", *SMALL).stdout.count("#####") == 6
    for option in (["--reveal"], ["--open-tableau"], ["--rule", "open-tableau=true"]):
        assert "#" not in steward("timeline", "deal", *SMALL, *option).stdout


def test_sets_choose_the_stacks(steward):
    deal = steward.json("timeline", "deal", *SAMPLE, "--sets", "spring")
    assert (deal["stacks"], len(deal["tableau"])) == ("A4 B3 C2 D3 E5 F3", 5)
    assert len(steward.json("timeline", "deal", *SAMPLE, "--rule", "sets=Spring, Autumn")["stock"]) == 41 - 28
    assert "did you mean Spring?" in steward("timeline", "deal", *SAMPLE, "--sets", "Sprng", exit=2).stderr


@pytest.mark.parametrize("words, exit", [
    ([], 2), (["B3", "B2"], 2), (["B3", "--waste-piles", 6], 2), (["B3", "--columns", 3], 1), (["B3", "--tries", 3], 2),
])
def test_a_wrong_deal_is_refused(steward, words, exit):
    assert "fix:" in steward("timeline", "deal", *words, exit=exit).stderr


@pytest.mark.parametrize("rule", ["redeals=0", "waste-piles=3", "same-letter=true", "draw=any-time", "redeals=2"])
def test_a_winnable_deal_is_solved_with_moves_that_win_when_typed(steward, rule):
    seed = steward.json("timeline", "deal", *SAMPLE, "--winnable", "--rule", rule)["seed"]
    deal = ("--catalog", "sample", "--seed", seed, "--rule", rule)
    solution = steward.json("timeline", "solve", *deal)
    assert solution["verdict"] == "solved"
    assert steward.json("timeline", "play", *deal, stdin="\n".join(solution["moves"]))["outcome"] == "won"


def test_the_other_verdicts(steward):
    assert steward.json("timeline", "solve", "A30", "--seed", 1)["verdict"] == "unsolvable"
    assert "budget of 5 positions" in steward("timeline", "solve", *SAMPLE, "--nodes", 5).stdout


def test_an_option_that_is_said_to_help_does(steward):
    fix = steward.json("timeline", "deal", "A30", "--seed", 1, "--winnable", exit=1)["error"]["fix"].split()
    assert steward.json("timeline", "solve", "A30", "--rule", fix[2][:-1], "--seed", fix[4])["verdict"] == "solved"


def test_every_way_to_type_a_move(steward):
    for typed in ("E2 2", "1 2", "e2", "E 2/5 on D 3/3", "move e2/5 to 2", "1->2  # why not"):
        assert steward.json("timeline", "play", *SMALL, stdin=typed)["moves"] == ["E2 2"], typed
    assert steward.json("timeline", "play", *SMALL, "--rule", "draw=any-time",
                        stdin="d; u, B1\r\nq\nd\n")["moves"] == ["B1 t"]


def test_a_refused_move_has_its_reason_and_its_line(steward):
    typed = "u\n1 t\n\n9 1\nE1\nxyzzy, d\nB1"
    played = steward.json("timeline", "play", *SMALL, "--record", "Ann", stdin=typed, exit=1)
    assert [(found["line"], found["message"]) for found in played["diagnostics"]] == [
        (1, "there is no move to undo"), (2, "E 2/5 cannot go to the Timeline yet"), (4, "there is no column 9"),
        (5, "E 1 is not on top of a pile"), (6, '"xyzzy" is not a move'), (6, "the rest of the line was not played")]
    assert played["moves"] == ["B1 t"] and not (steward.folder / "steward.db").exists()


def test_a_dead_end_is_noticed(steward):
    assert "Dead end" in steward("timeline", "play", "A28", "--seed", 1, stdin="h").stdout


def test_following_the_hints_at_a_terminal_wins_and_is_recorded(steward):
    keyboard, terminal = pty.openpty()
    if ON_WINDOWS:
        tty.setraw(terminal)  # the keys wait, as they are, for the console
    command = ["timeout", "--foreground", "60", BINARY, "timeline", "play", *map(str, SAMPLE), "--record", "Ann"]
    with subprocess.Popen(command, cwd=steward.folder, env=steward.env, stdin=terminal, stdout=subprocess.PIPE,
                          encoding="utf-8") as game:
        os.write(keyboard, b"nonsense\rh\r")
        for line in game.stdout:
            if "Hint: " in line:
                termios.tcflush(keyboard, termios.TCIFLUSH)  # the echo
                os.write(keyboard, line.split("Hint: ")[1].strip().encode() + b"\rh\r")
    assert game.returncode == 0 and line.startswith("These sample cards are invented")
    steward("timeline", "play", *SMALL, "--record", "Ben", stdin="B1")
    results = steward.json("timeline", "results")
    assert [(row["player"], row["wins"], row["points"]) for row in results["standings"]] == [
        ("Ann", 1, 61), ("Ben", 0, 1)]
    steward("undo")
    assert len(steward.json("timeline", "results")["games"]) == 1


def test_odds_add_up(steward):
    odds = steward.json("timeline", "odds", *SMALL, "--deals", 200)
    assert odds["solved"] + odds["unsolvable"] == odds["deals"] == 200
    assert 0 < odds["low"] < odds["winnable"] < odds["high"] < 1
    (row,) = csv.DictReader(steward("timeline", "odds", *SMALL, "--deals", 200, "--csv").stdout.splitlines())
    assert all(float(row[key]) == odds[key] for key in row if key != "rules")


def test_several_events_matter_only_when_their_house_rules_differ(steward):
    steward("event", "new", "Spring")
    steward("event", "new", "Autumn")
    steward("timeline", "deal", *SMALL)
    steward("event", "new", "Camp", "--rule", "waste-piles=2")
    assert "house rules of Camp apply: waste-piles=2" in steward("timeline", "deal", *SMALL).stderr
    steward("event", "new", "Club", "--game", "timeline")
    assert steward.json("timeline", "deal", *SMALL, exit=1)["error"]["code"] == "several-events"
    assert len(steward.json("timeline", "deal", *SMALL, "--event", "Camp")["wastes"]) == 2


def test_the_winnable_deal_that_a_seed_leads_to_never_changes(steward):
    def found(seed):
        words = ("--catalog", "sample", "--columns", 5, "--winnable", "--seed", seed, "--rule", "draw=any-time")
        return steward.json("timeline", "deal", *words)["seed"]

    moved_on = {2: 3, 5: 6, 7: 8, 11: 12, 16: 18, 17: 18, 20: 22, 21: 22, 27: 28, 29: 30, 32: 33}
    assert [found(seed) for seed in range(1, 41)] == [moved_on.get(seed, seed) for seed in range(1, 41)]
