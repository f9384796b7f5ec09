"""Church against church."""
import re

import pytest


@pytest.fixture
def derby(steward):
    steward("event", "new", "Derby", "--system", "teams", "--seed", 1)
    steward("player", "add", *(f"G {n}" for n in range(8)), "--group", "Grace")
    steward("player", "add", *(f"C {n}" for n in range(6)), "--group", "Calvary")
    return steward


def play(steward, grace_wins):
    for board, match in enumerate(steward.json("pair")["matches"]):
        assert (match["group1"], match["group2"]) == ("Grace", "Calvary")
        steward("report", match["table"], "2-0" if board < grace_wins else "1-2")


def teams(steward, *options):
    return [(row["rank"], row["group"], row["points"], row["boards"])
            for row in steward.json("standings", "--by", "group", *options)["standings"]]


def test_eight_against_six(derby):
    for wins in (4, 3, 4):
        play(derby, wins)
    assert teams(derby) == [(1, "Grace", 7, 11), (2, "Calvary", 1, 7)]
    for page in ("pairings", "status", "print pairings", "print slips", "print board --show pairings"):
        shown = derby(*page.split()).stdout
        assert "Grace 11, Calvary 7" in shown and (page == "status" or "C 0 (Calvary)" in re.sub("<.*?>", "", shown))
    assert {row["rank"] for row in derby.json("standings")["standings"]} == {None}
    certificates = derby("print", "certificates").stdout
    assert certificates.count(" place among the teams") == certificates.count("Achievement") == 2
    assert len(re.findall("Calvary</bdi></p><p class=\"place\">for taking part", certificates)) == 6
    assert derby.json("season")["standings"] == []
    derby("report", 1, "0-2", "--round", 1, "--correct")
    assert teams(derby) == [(1, "Grace", 5, 10), (2, "Calvary", 2, 8)]
    for kind in ("csv", "json"):
        derby("event", "export", "-o", f"out.{kind}")
        derby("event", "import", f"out.{kind}", "--name", "Copy", "--db", f"{kind}.db")
        assert teams(derby, "--db", f"{kind}.db") == teams(derby)


def test_a_player_without_a_team_is_asked_about(derby):
    derby("player", "add", "Zoe")
    assert derby.json("pair", exit=1)["error"]["code"] == "no-team"
    assert "Zoe" not in str(derby.json("pair", "--force")["matches"])


def test_a_latecomer_meets_someone_who_rests_for_the_other_team(derby):
    derby("pair")
    assert "joins from round 2" in derby("player", "add", "Gil", "--group", "Grace").stdout
    assert "plays round 1 at table 7 against G" in derby("player", "add", "Cal", "--group", "Calvary").stdout


def test_a_drop_takes_a_board_away(derby):
    play(derby, 3)
    derby("player", "drop", "C 0")
    assert len(derby.json("pair")["matches"]) == 5


def test_nothing_makes_team_mates_meet_or_moves_a_played_board(derby):
    first, second, *_ = derby.json("pair")["matches"]
    assert "team-mates" in derby("pair", "--swap", first["player1"], second["player2"], exit=1).stderr
    assert "cannot change teams" in derby("player", "set", first["player1"], "--group", "Calvary", exit=1).stderr
    assert "cannot change teams" in derby("group", "merge", "Grace", "Calvary", exit=1).stderr
    derby("player", "bye", "G 0", exit=1)
    derby("group", "merge", "Grace", "Grace Chapel")
    assert "Grace Chapel 0, Calvary 0" in derby("status").stdout


def test_a_third_team_cannot_join_a_long_match_of_two(derby):
    play(derby, 3)
    play(derby, 3)
    derby("player", "add", "Hal", "--group", "Hope")
    assert "Hal has no team" in derby("pair", exit=1).stderr
    assert len(teams(derby)) == 2


def test_finishing_asks_while_a_team_is_a_fixture_short(derby):
    derby("player", "add", "Hal", "--group", "Hope")
    play(derby, 3)
    assert derby.json("event", "finish", exit=1)["error"]["code"] == "unequal-matches"


def test_over_several_divisions_two_groups_have_one_fixture(steward):
    steward("event", "new", "Day", "--system", "teams", "--division", "A", "--division", "B")
    for name in ("Grace A", "Hope A", "Vale A", "Hope B", "Vale B"):
        steward("player", "add", name, "--group", name.split()[0], "--division", name[-1])
    for _ in range(3):
        for match in steward.json("pair")["matches"]:
            steward("report", match["table"], "2-0")
    assert teams(steward) == [(1, "Grace", 6, 2), (2, "Hope", 3, 4), (3, "Vale", 0, 0)]
