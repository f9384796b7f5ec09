"""The ways in which the wrong child could get the prize."""
import re
import shlex

import pytest
from events import play_round, start


def codes(answer):
    return [diagnostic["code"] for diagnostic in answer["diagnostics"]]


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
    start(steward, ["Cara Diaz", "Dan", "Eve", "Fay"], "--rounds", 1, "--cut", 2)
    steward("pair")
    steward("report", 1, "2-0")
    assert codes(steward.json("print", "certificates")) == ["open-tables"]
    steward("report", 2, "2-0")
    assert codes(steward.json("print", "certificates")) == ["unfinished"]
    final, = play_round(steward)
    steward("player", "drop", final["player1"])
    steward("desk", stdin="1 02 --round 1 --correct\n2 02 --round 1 --correct\n")
    assert "Provisional" in steward("print", "certificates").stdout
    steward("event", "finish", exit=1)
    finished = steward.json("event", "finish", "--force")
    assert "Provisional" not in steward("print", "certificates").stdout
    assert codes(finished) == ["outdated-cut", "leaver-placed"]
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


def table(steward):
    return [(row["player"], row["rank"], row["points"]) for row in steward.json("standings")["standings"]]


def play_by_strength(steward, strongest_first):
    """Reports the open tables, or else pairs a round and reports those."""
    if not steward.json("status")["divisions"][0]["phase"] == "playing":
        steward("pair")
    for match in steward.json("pairings")["matches"]:
        if not match["result"]:
            steward("report", "--winner", min(match["players"], key=strongest_first.index), "2-1")


def play_out(steward, strongest_first):
    while steward.json("status")["divisions"][0]["phase"] != "complete":
        play_by_strength(steward, strongest_first)


def test_a_correction_after_the_finish_that_changes_the_cut_opens_the_event_again(steward):
    start(steward, 4, "--rounds", 1, "--cut", 2)
    play_round(steward)
    play_round(steward)
    steward("event", "finish")
    steward("report", 1, "0-2", "--round", 1, "--correct", "--event", "Day")
    assert "Provisional" in steward("print", "certificates").stdout


@pytest.mark.parametrize("leavers", [[], ["Dan"], ["Cara", "Dan"]], ids=str)
def test_a_latecomer_who_beats_everyone_in_a_round_robin_is_first(steward, leavers):
    order = ["Eve", "Ann", "Ben", "Cara", "Dan"]
    start(steward, order[1:], "--system", "round-robin")
    play_by_strength(steward, order)
    play_by_strength(steward, order)
    steward("player", "add", "Eve", "--next-round")
    for leaver in leavers:
        steward("player", "drop", leaver)
    play_out(steward, order)
    first, second, *_ = table(steward)
    assert first == ("Eve", 1, 3 * (4 - len(leavers))) and second[1] == 2


@pytest.mark.parametrize("command", ["player check-in Ann", "player remove Ann", "player drop ann"])
def test_a_part_of_a_name_must_start_a_word(steward, command):
    start(steward, ["Joanna Day", "An Nguyen"])
    assert steward.json(*command.split(), exit=2)["error"]["code"] == "unknown-player"
    steward("player", "add", "Mary-Anne Hill")
    assert "Mary-Anne" in steward(*command.split()).stdout


def test_an_awarded_bye_waits_for_a_late_check_in(steward):
    start(steward, ["Ann", "Ben", "Ed"])
    steward("desk", stdin="player bye Ed\nplayer check-in Ann Ben\npair\nplayer check-in Ed\nevent check")
    assert table(steward)[0] == ("Ed", 1, 3)


def test_across_pools_a_leavers_unplayed_matches_count_as_losses(steward):
    order = [f"Kid {i}" for i in range(8)]
    start(steward, order, "--pools", 2, "--cut", 2)
    first, second = ([name for match in pair for name in match["players"]]
                     for matches in [steward.json("pair")["matches"]] for pair in (matches[:2], matches[2:]))
    order = [first[2], first[0], first[1], first[3], *second]
    play_by_strength(steward, order)
    steward("player", "drop", first[0], first[1], first[3])
    play_out(steward, order)
    ranks = {player: rank for player, rank, _ in table(steward)}
    assert (ranks[second[1]], ranks[first[0]]) == (3, 4)


@pytest.mark.parametrize("options", [[], ["--third-place"]], ids=str)
def test_a_losing_finalist_is_second_and_plays_no_consolation(steward, options):
    start(steward, ["Ann", "Ben", "Cara"], "--system", "knockout", "--consolation", *options)
    steward("player", "seed", "Ann", "Ben", "Cara")
    play_out(steward, ["Ben", "Cara", "Ann"])
    assert [row[:2] for row in table(steward)] == [("Ben", 1), ("Ann", 2), ("Cara", 3)]


def test_a_withdrawn_match_loss_opens_the_table_again(steward):
    start(steward, ["Ann", "Ben"])
    steward("desk", stdin="pair\npenalty Ann match-loss --reason late\npenalty Ben match-loss --reason late")
    steward("penalty", "Ann", "match-loss", "--withdraw")
    assert steward.json("pairings")["matches"][0]["result"]["winner"] == "Ann"
    steward("penalty", "Ben", "match-loss", "--withdraw")
    assert steward.json("pairings")["matches"][0]["result"] is None


@pytest.mark.parametrize("drops", [["Ann Ben"], ["Ann", "Ben"]], ids=str)
def test_when_both_players_leave_neither_is_offered_a_win(steward, drops):
    start(steward, ["Ann", "Ben"])
    steward("pair")
    notice, = [steward.json("player", "drop", *names.split()) for names in drops][-1]["notices"]
    assert "report 1 --both-absent" in notice and "forfeit" not in notice


def test_a_player_who_leaves_before_round_1_is_not_ranked(steward):
    start(steward, ["Ann", "Ben", "Cara"])
    steward("player", "drop", "Ann")
    play_round(steward)
    assert {row[0] for row in table(steward)} == {"Ben", "Cara"}
    assert "Ann" in steward("player", "show", "Ann").stdout
    assert "before" in steward("standings", "--explain", "Ann", exit=1).stderr


@pytest.mark.parametrize("arrangement, change", [
    ("bye", "--game saints"), ("bye", "--system knockout"), ("bye", "--system round-robin"),
    ("sit-out", "--system double-elimination")])
def test_an_arrangement_that_a_new_plan_has_no_room_for_is_dropped_and_named(steward, arrangement, change):
    start(steward, ["Ann", "Ben", "Cara", "Dan"])
    steward("player", arrangement, "Ann")
    assert "Ann no longer" in steward("event", "set", *change.split()).stdout
    assert "Ann" in str(steward.json("pair")["matches"])


def test_the_replay_of_a_final_cannot_be_ruled_out_once_it_is_paired(steward):
    start(steward, ["Ann", "Ben"], "--system", "double-elimination")
    play_by_strength(steward, ["Ann", "Ben"])
    play_by_strength(steward, ["Ben", "Ann"])
    steward("pair")
    assert steward.json("event", "set", "--rule", "final-reset=false", exit=1)["error"]["code"] == "too-late"


@pytest.mark.parametrize("options", [[], ["--consolation"]], ids=str)
def test_a_lot_that_decides_the_cut_is_announced_and_can_be_overruled(steward, options):
    start(steward, 6, "--rounds", 1, "--cut", 2, *options)
    loser = play_round(steward)[0]["player2"]
    notice, = [notice for notice in steward.json("pair")["notices"] if "makes the cut" in notice]
    swap = shlex.split(re.search("`steward (.*?)`", notice)[1])
    lucky, unlucky = (word for word in swap if word.startswith("Kid"))
    steward("pair", "--swap", lucky, loser, exit=1)
    assert unlucky in steward.json(*swap)["matches"][0]["players"] and codes(steward.json("status")) == []


def test_a_round_robin_awards_no_bye_and_makes_up_a_missed_last_round(steward):
    order = ["Ann", "Ben", "Cara", "Dan"]
    start(steward, order, "--system", "round-robin")
    play_by_strength(steward, order)
    play_by_strength(steward, order)
    assert "player sit-out Ben" in steward("player", "bye", "Ben", exit=1).stderr
    steward("player", "sit-out", "Ben")
    play_out(steward, order)
    assert [points for _, _, points in table(steward)] == [9, 6, 3, 0]


def test_a_child_whose_only_match_was_lost_by_a_penalty_still_took_part(steward):
    start(steward, ["Ann", "Ben"], "--rounds", 1)
    steward("pair")
    steward("penalty", "Ben", "match-loss", "--reason", "marked cards")
    steward("event", "finish")
    assert ">Ben<" in steward("print", "certificates").stdout


def test_a_child_who_never_came_is_not_honoured(steward):
    start(steward, ["Ann", "Ben", "Cara", "Dan", "Eve", "Fay"], "--rounds", 1)
    steward("pair", "--file", "-", stdin="player1,player2\nAnn,Ben\nCara,Dan\nEve,Fay\n")
    steward("report", "--winner", "Ann", "2-1")
    steward("report", "--forfeit", "Dan")
    steward("report", 3, "--both-absent")
    steward("event", "finish")
    for page in ("certificates", "results"):
        text = steward("print", page).stdout
        assert [name for name in ("Ann", "Ben", "Cara", "Dan", "Eve", "Fay") if f">{name}<" in text] == [
            "Ann", "Ben", "Cara"]
