"""What the records of The Great Commission, SAINTS and TIMELINE have in common."""
import pytest
from conftest import ROOT

RECORDS = {
    "commission": ["record", "--players", "Ann", "--seed", 1, "--won", "--round", 6, "--spirit", 3],
    "saints": ["record", ROOT / "tournaments/saints/score.yaml"],
    "timeline": ["play", "--record", "Ann", "--seed", 1],
}


@pytest.mark.parametrize("game", RECORDS)
def test_results_of_invented_cards_say_so_once_in_every_form(steward, game):
    steward(game, *RECORDS[game], "--catalog", "sample")
    assert steward(game, "results").stdout.count("are invented") == 1
    assert steward.json(game, "results")["invented_cards"]
    table = steward(game, "results", "--csv")
    assert "are invented" in table.stderr and "are invented" not in table.stdout


@pytest.mark.parametrize("game, seats, key", [("commission", "churches", "player"), ("saints", "players", "name")])
def test_both_setups_take_the_same_players(steward, game, seats, key):
    assert [seat[key] for seat in steward.json(game, "setup", "--players", "Ann, Ben")[seats]] == ["Ann", "Ben"]
    assert steward.json(game, "setup", "--players", "Ann,ann", exit=1)["error"]["code"] == "duplicate-player"
