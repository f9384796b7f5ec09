"""A judge's calls. The model test also tries each at random, with its undo and its export."""
import pytest
from events import play_round, report_open_tables, start


def standings(steward):
    return {row["player"]: row for row in steward.json("standings")["standings"]}


def seats(steward):
    return [match["players"] for match in steward.json("pairings")["matches"]]


def test_a_disqualified_champion_has_no_rank_prize_or_season_points(steward):
    start(steward, 8, "--rounds", 2, "--cut", 2)
    for _ in range(3):
        play_round(steward)
    before = standings(steward)
    cheat, second, *_ = before
    steward("penalty", cheat, "disqualification", "--reason", "marked cards")
    steward("event", "finish")
    after = standings(steward)
    assert (after[cheat]["rank"], after[second]["rank"], list(after)[-1]) == (None, 1, cheat)
    assert all(after[name]["points"] == row["points"] for name, row in before.items())
    assert cheat not in steward("print", "certificates").stdout + steward("print", "board").stdout
    assert cheat not in [row["player"] for row in steward.json("season")["standings"]]
    steward("undo")
    steward("undo")
    assert standings(steward) == before


def test_a_disqualification_forfeits_the_open_match_until_it_is_withdrawn(steward):
    start(steward, 4)
    cheat, opponent = steward.json("pair")["matches"][0]["players"]
    steward("penalty", cheat, "disqualification", "--reason", "marked cards")
    assert steward.json("pairings")["matches"][0]["result"]["winner"] == opponent
    assert "is disqualified" in steward("player", "reinstate", cheat, exit=1).stderr
    steward("penalty", cheat, "disqualification", "--withdraw")
    assert len(steward.json("status")["open_tables"]) == 2 and standings(steward)[cheat]["active"]


def test_a_play_off_among_players_level_on_points_stands_and_anything_more_is_asked(steward):
    start(steward, 8, "--rounds", 2, "--cut", 4, "--rule", "tiebreaks=gw")
    for scores in (["2-0", "2-1", "2-1", "2-1"], ["2-0", "2-0", "2-1", "2-1"]):
        for match, score in zip(steward.json("pair")["matches"], scores):
            steward("report", match["table"], score)
    rows = list(standings(steward).values())
    inside, level, last = (rows[place]["player"] for place in (2, 5, 7))
    assert rows[2]["points"] == rows[5]["points"] and rows[2]["rank"] < rows[5]["rank"]
    steward("pair")
    assert steward.json("pair", "--swap", inside, last, exit=1)["error"]["code"] == "against-results"
    steward("pair", "--swap", inside, level)
    assert level in sum(seats(steward), []) and inside not in sum(seats(steward), [])
    report_open_tables(steward)
    play_round(steward)
    assert steward.json("event", "finish")["diagnostics"] == []


@pytest.mark.parametrize("game", ["revival", "saints"])
def test_a_substitute_takes_a_seat(steward, game):
    start(steward, 8, "--game", game)
    leaver = steward.json("pair")["matches"][0]["players"][0]
    steward("player", "add", "Late")
    steward("pair", "--swap", leaver, "Late")
    assert seats(steward)[0][0] == "Late" and f"Sitting out: {leaver}" in steward("pairings").stdout


def test_a_latecomer_joins_a_table_that_has_room(steward):
    start(steward, 7, "--game", "saints")
    steward("pair")
    assert "seat Late 2" in steward("player", "add", "Late").stdout
    assert "it is full" in steward("seat", "Late", 1, exit=1).stderr
    steward("seat", "Late", 2)
    steward("report", 2, 1, 2, 3, 9)
    assert standings(steward)["Late"]["wins"] == 1


def test_an_empty_seat_is_no_part_of_the_figures(steward):
    start(steward, 7, "--game", "saints")
    four, three = (match["players"] for match in steward.json("pair")["matches"])
    assert "`absent` for" in steward("player", "drop", four[0]).stdout
    assert steward.json("report", 1, "Absent", 9, 6, 3)["matches"][0]["result"]["points"] == [None, 9, 6, 3]
    steward("report", 2, 9, 6, 3)
    rows = standings(steward)
    assert [rows[name]["tiebreaks"] for name in four[1:]] == [rows[name]["tiebreaks"] for name in three]
    assert rows[four[0]]["wins"] + rows[four[0]]["losses"] == 0
    steward("report", 1, 12, 9, 6, 3, "--correct")
    assert standings(steward)[four[0]]["wins"] == 1


def test_a_child_who_was_not_there_does_not_share_the_tables_win(steward):
    start(steward, ["Ann", "Ben", "Cy"], "--game", "commission")
    steward("pair")
    assert "NAME=absent" in steward("report", 1, "absent", "--won", exit=2).stderr
    steward("report", 1, "Ben=absent", "--won", "--ended", 6, "--spirit", 8)
    assert {name: row["wins"] for name, row in standings(steward).items()} == {"Ann": 1, "Cy": 1, "Ben": 0}


def test_a_bye_for_a_round_that_was_missed(steward):
    start(steward, 4, "--rounds", 3)
    play_round(steward)
    steward("player", "add", "Late")
    play_round(steward)
    before = standings(steward)["Late"]["points"]
    steward("player", "bye", "Kid 0", "--round", 1, exit=1)
    steward("player", "bye", "Late", "--round", 1)
    assert standings(steward)["Late"]["points"] == before + 3
    steward("player", "bye", "Late", "--round", 1, "--cancel")
    assert standings(steward)["Late"]["points"] == before


def test_a_consolation_added_after_the_cut_is_the_one_that_was_planned_with_it(steward):
    start(steward, 10, "--rounds", 1, "--cut", 4)
    play_round(steward)
    steward("event", "set", "--consolation")
    planned = steward.json("pair")["matches"]
    steward("undo")
    steward("undo")
    steward("pair")
    steward("event", "set", "--consolation")
    assert steward.json("pairings")["matches"] == planned and len(planned) == 6


def test_a_beaten_semi_finalist_stands_in_for_a_finalist_who_has_left(steward):
    start(steward, 4, "--system", "knockout")
    (finalist, beaten), (other, _) = (match["players"] for match in play_round(steward))
    steward("pair")
    assert "player drop" in steward("pair", "--swap", finalist, beaten, exit=1).stderr
    steward("player", "drop", finalist)
    steward("pair", "--swap", finalist, beaten)
    steward("report", "--winner", beaten, "2-0")
    assert list(standings(steward))[:3] == [beaten, other, finalist]
    steward("event", "export", "-o", "day.csv")
    steward("event", "import", "day.csv", "--name", "Copy", "--db", "copy.db")
    assert steward.json("standings", "--db", "copy.db")["standings"][0]["player"] == beaten
