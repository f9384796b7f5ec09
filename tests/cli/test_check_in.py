"""Who has really come."""
import re

import pytest
from events import play_round, start

NAMES = ["Ann", "Ben", "Cara", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy"]
FORMATS = [[], ["--system", "round-robin"], ["--pools", 3], ["--system", "knockout"], ["--game", "saints"],
           ["--system", "double-elimination"]]


def seated(answer):
    return sorted(name for match in answer["matches"] for name in match["players"])


def ranked(steward):
    return sorted(row["player"] for row in steward.json("standings")["standings"])


def listed(steward, field):
    return {player["name"]: player[field] for player in steward.json("player", "list")["players"]}


@pytest.mark.parametrize("options", FORMATS, ids=str)
def test_round_1_seats_only_those_who_came_and_names_the_others(steward, options):
    start(steward, NAMES, *options)
    steward("player", "check-in", *NAMES[:4], 5, "#6")
    assert ranked(steward) == NAMES[:6]
    answer = steward.json("pair")
    assert seated(answer) == NAMES[:6] and "Not checked in: Gus, Hal, Ivy." in "".join(answer["notices"])
    assert listed(steward, "present") == {name: name in NAMES[:6] for name in NAMES}
    assert steward.json("status")["not_checked_in"] == NAMES[6:]

    steward("player", "check-in", "Gus")
    assert ranked(steward) == NAMES[:7] and "Hal" not in steward("event", "export").stdout
    steward("event", "check")


def test_a_late_check_in_takes_the_bye_and_those_who_never_come_get_nothing(steward):
    start(steward, NAMES)
    steward("player", "check-in", *NAMES[:3])
    steward("pair")
    assert "Dan plays round 1 at table 2" in steward("player", "check-in", "Dan").stdout
    steward("desk", stdin="1 21\n2 21\nplayer drop Ivy\n")
    assert seated({"matches": play_round(steward)}) == ranked(steward) == NAMES[:4]
    assert "Eve" not in (steward("print", "certificates").stdout + steward("season").stdout).replace("Event", "")
    assert "check-in Eve" in steward("standings", "--explain", "Eve", exit=1).stderr


def test_a_typed_name_is_at_the_door_and_an_imported_one_is_not(steward):
    start(steward, NAMES[:2])
    steward("player", "check-in", "Ann")
    assert "check-in" in steward("pair", exit=1).stderr
    steward("player", "add", "Cara")
    steward("player", "import", "-", stdin="Dan\n")
    assert listed(steward, "present") == {"Ann": True, "Ben": False, "Cara": True, "Dan": False}
    assert "has not checked in" in steward("pair", "--file", "-", stdin="player1,player2\nAnn,Ben\n", exit=1).stderr
    steward("player", "check-in", "--all")
    assert seated(steward.json("pair")) == NAMES[:4]


def test_taking_back_the_only_check_in_lets_everyone_play(steward):
    start(steward, NAMES[:4])
    steward("player", "check-in", "Ann")
    steward("player", "check-in", "Ann", "--cancel")
    assert seated(steward.json("pair")) == NAMES[:4]
    steward("player", "check-in", "Ann")
    assert ranked(steward) == NAMES[:4]
    assert "already been paired" in steward("player", "check-in", "Ann", "--cancel", exit=1).stderr


def test_a_removed_player_is_gone_and_the_others_keep_their_numbers(steward):
    start(steward, NAMES[:5])
    steward("penalty", "Ben", "note", "--reason", "Ben was rude")
    before = steward.json("event", "export")
    steward("player", "remove", "Ben")
    assert listed(steward, "number") == {"Ann": 1, "Cara": 3, "Dan": 4, "Eve": 5}
    assert "Ben" not in str(steward.json("event", "export")) and len(ranked(steward)) == 4
    assert steward.json("event", "list")["events"][0]["players"] == 4
    steward("player", "show", 2, exit=2)
    steward("undo")
    assert steward.json("event", "export") == before

    steward("desk", stdin="player remove Ben Ann\nplayer add Ben\npair\nevent check\n")
    assert "player drop Eve" in steward("player", "remove", "Eve", exit=1).stderr
    steward("desk", stdin="1 21\n2 21\nevent finish\nevent new Next\nplayer import --from Day\n")
    assert sorted(listed(steward, "number")) == NAMES[1:5]


def test_the_list_for_the_door_is_by_name_with_numbers_in_their_order(steward):
    start(steward, ["Team 10", "Team 2", "Émile", "adam"])
    rows = re.findall(r"<bdi>(\d+)</bdi>.*?<bdi>(.*?)</bdi>", steward("print", "sign-in").stdout)
    assert rows == [("4", "adam"), ("3", "Émile"), ("2", "Team 2"), ("1", "Team 10")]
