"""The ways in which the wrong child could get the prize."""
import re

import pytest
from events import play_round, start
from terminal import Conversation


def codes(answer):
    return [diagnostic["code"] for diagnostic in answer["diagnostics"]]


def scores(steward, round):
    return [match["result"] and match["result"]["score"][:2]
            for match in steward.json("pairings", "--round", round)["matches"]]


@pytest.fixture
def round_2(steward):
    start(steward, 4)
    play_round(steward)
    steward("pair")
    return steward


@pytest.mark.parametrize("words", [[1, "0-2"], ["--file", "-"]])
def test_a_script_is_warned_that_there_was_nothing_to_correct(round_2, words):
    answer = round_2.json("report", *words, "--correct", stdin="table,score\n1,0-2\n")
    assert codes(answer) == ["nothing-to-correct"] and "--round 1" in answer["diagnostics"][0]["fix"]
    assert scores(round_2, 2) == [[0, 2], None]
    assert codes(round_2.json("report", 1, "2-0", "--correct")) == []


@pytest.mark.parametrize("answer, exit, score", [("y", 0, [0, 2]), ("", 1, None), ("2 21", 1, None)])
def test_a_person_is_asked_first_and_no_lock_waits_on_the_answer(round_2, answer, exit, score):
    with Conversation(round_2, "report", 1, "0-2", "--correct") as terminal:
        assert "--round1" in terminal.until("(y/n)")
        round_2("report", 2, "2-0")
        terminal.type(answer + "\r")
        assert terminal.exit_code() == exit
    assert scores(round_2, 2) == [score, [2, 0]]


@pytest.mark.parametrize("rounds_since", [0, 1])
@pytest.mark.parametrize("options", [[], ["--cut-system", "double-elimination"]], ids=str)
def test_a_correction_that_changes_the_cut_names_who_is_in_and_out(steward, options, rounds_since):
    start(steward, 8, "--rounds", 1, "--cut", 4, *options)
    first = play_round(steward)[0]
    for _ in range(rounds_since):
        play_round(steward)
    steward("pair")
    assert "should be in" not in steward("report", 2, "2-0", "--round", 1, "--correct").stdout

    verdict = f"{first['player2']} should be in, and {first['player1']} out"
    assert verdict in steward.json("report", 1, "0-2", "--round", 1, "--correct")["notices"][-1]
    assert verdict in steward("status").stdout and verdict in steward("print", "certificates").stderr
    warning, = steward.json("status")["diagnostics"]
    steward(*re.search("`steward (.*?)`", warning["fix"])[1].split())
    assert first["player2"] in str(steward.json("pairings", "--round", 2)) and codes(steward.json("status")) == []


@pytest.mark.parametrize("options", [["--rounds", 1], ["--pools", 2, "--rounds", 1]], ids=str)
def test_a_cut_by_lot_stands_after_new_names_and_a_leaver(steward, options):
    start(steward, 12, "--cut", 4, *options)
    play_round(steward)
    leaver = steward.json("pair")["matches"][0]["player1"]
    steward("desk", stdin=f"player drop '{leaver}'\n" + "".join(f"player rename {n} New{n}\n" for n in range(1, 13)))
    assert codes(steward.json("status")) == []


def test_finishing_and_certificates_warn_of_what_is_in_doubt(steward):
    steward("desk", stdin="event new Before\nplayer add 'Cara Díaz' Ben\npair\n1 21\nevent finish\n")
    start(steward, ["Cara Diaz", "Dan", "Eve", "Fay"], "--rounds", 1, "--cut", 2)
    steward("pair")
    steward("report", 1, "2-0")
    assert codes(steward.json("print", "certificates")) == ["open-tables", "similar-names"]
    steward("report", 2, "2-0")
    assert codes(steward.json("print", "certificates")) == ["unfinished", "similar-names"]
    final, = play_round(steward)
    steward("player", "drop", final["player1"])
    steward("desk", stdin="1 02 --round 1 --correct\n2 02 --round 1 --correct\n")
    finished = steward.json("event", "finish")
    assert codes(finished) == ["outdated-cut", "leaver-placed", "similar-names"]
    assert "event reopen" in finished["diagnostics"][0]["fix"]


def test_a_sound_event_has_no_doubts(steward):
    start(steward, 8, "--rounds", 1, "--cut", 2)
    play_round(steward)
    play_round(steward)
    assert codes(steward.json("event", "finish")) == codes(steward.json("print", "certificates")) == []


def test_team_2_comes_before_team_10(steward):
    start(steward, ["Team 10", "Team 2"])
    steward("desk", stdin="player set 1 --group 'Hut 10'\nplayer set 2 --group 'Hut 2'\npair\n1 11\n")
    steward("saints", "record", "Team 10=5", "Team 2=5")
    for words in ("season", "saints results", "group list", "standings --by group"):
        shown = steward(*words.split()).stdout
        assert shown.index("Team 2") < shown.index("Team 10"), words
