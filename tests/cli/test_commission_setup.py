"""`commission setup`, and what `catalog check` says of that game's cards."""
import hashlib
import json
import re

import pytest
import yaml
from conftest import SAMPLE

DECKS = ("events", "world", "blessings", "troubles")


def plain_cards(people=40, activities=10, events=2):
    """Only the fields that every catalog has, and no effects."""
    person = {"faith": 2, "wisdom": 1, "recovery_cost": 1, "ethnicity": "jewish"}
    return [
        *({"name": f"P{n:02}", "type": "person", "resistance": n % 5, **person} for n in range(people)),
        *({"name": f"N{n}", "type": "named-person", **person} for n in range(3)),
        *({"name": f"A{n:02}", "type": "activity"} for n in range(activities)),
        *({"name": f"L{n}", "type": "location"} for n in range(3)),
        *({"name": f"T{n}", "type": "trouble", "faith": 2} for n in range(4)),
        *({"name": f"B{n}", "type": "blessing", "kind": "miracle"} for n in range(3)),
        *({"name": f"E {period} {tone} {n}", "type": "event", "period": period, "tone": tone}
          for period in ("early", "later") for tone in ("good", "bad") for n in range(events))]


def catalog(steward, cards, **head):
    return steward.write("cards.yaml", yaml.safe_dump({"game": "commission", "name": "Plain", **head, "cards": cards}))


def deal(steward, *options):
    return steward.json("commission", "setup", "--seed", 1, "--reveal", *options)


def digest(dealt):
    cards = [[dealt[deck] for deck in DECKS],
             [[church[part] for part in ("leader", "location", "members", "hand", "troubles")]
              for church in dealt["churches"]]]
    return hashlib.sha256(json.dumps(cards).encode()).hexdigest()[:16]


def test_a_seed_deals_the_same_in_every_release(steward):
    assert digest(deal(steward, "--players", 2, "--catalog", catalog(steward, plain_cards()))) == "ba8f07db21caadae"
    assert digest(deal(steward, "--players", 4, "--no-mature", *SAMPLE)) == "caf6c12890889898"
    chosen = deal(steward, "--players", 2, "--leader", "any", "--leader", "Neria the Bold", *SAMPLE)
    assert digest(chosen) == "f9d6419e6db06d78"


def test_the_order_of_the_catalog_and_the_number_of_tables_change_no_card(steward):
    first = deal(steward, "--players", 2, "--catalog", catalog(steward, plain_cards()))
    second = deal(steward, "--players", "Ann,Ben", "--tables", 5, "--catalog", catalog(steward, plain_cards()[::-1]))
    assert digest(first) == digest(second)
    assert second["tables"] == 5
    assert [(c["player"], c["side"], c["spirit"]) for c in second["churches"]] == [
        ("Ann", "challenge", 7), ("Ben", "challenge", 7)]


@pytest.mark.parametrize("medium", [(), ("--json",)])
def test_face_down_cards_stay_hidden(steward, medium):
    options = ("--players", 2, "--catalog", catalog(steward, plain_cards()))
    dealt = deal(steward, *options)
    hidden = [name for deck in DECKS for name in dealt[deck]] + [c["troubles"][0] for c in dealt["churches"]]
    shown = steward("commission", "setup", "--seed", 1, *options, *medium).stdout
    revealed = steward("commission", "setup", "--seed", 1, "--reveal", *options, *medium).stdout
    assert len(hidden) == 7 + 32 + 3 + 4
    assert [name for name in hidden if name in shown] == []
    assert [name for name in hidden if name not in revealed] == []


def test_a_fresh_seed_is_shown_and_deals_the_same_again(steward):
    first = steward.json("commission", "setup", "--players", 1, "--reveal", *SAMPLE)
    assert first["invented_cards"]
    assert steward.json("commission", "setup", "--players", 1, "--reveal", "--seed", first["seed"], *SAMPLE) == first


def test_the_checklist_has_the_counts_for_the_table(steward):
    text = " ".join(steward("commission", "setup", "--players", 3).stdout.split())
    for part in ("54 People, 15 Activities", "36 more People and 12 more Activities together: 48 cards",
                 "Challenge side", "Spirit 7", "7 cards in all", "discards"):
        assert part in text
    assert re.findall(r" (\d+)\. ", text) == [str(n) for n in range(1, 18)]
    learning = steward("commission", "setup", "--players", 3, "--learning", "--no-mature").stdout
    assert "Standard side" in learning and "mature cards" in learning and "Event Deck" not in learning
    assert not (steward.folder / "steward.db").exists()


def test_the_side(steward):
    def side(*options):
        return steward.json("commission", "setup", *options)["churches"][0]["side"]

    assert side("--players", 1) == "standard"
    assert side("--players", 1, "--challenge") == "challenge"
    assert side("--players", 2, "--rule", "location-side=standard") == "standard"


def test_too_few_cards_names_each_kind(steward):
    file = catalog(steward, plain_cards(people=35, activities=9, events=1))
    message = steward.json("commission", "setup", "--players", 2, "--catalog", file, exit=1)["error"]["message"]
    for part in ("People: 36 needed, 35 in", "Activities: 10 needed, 9 in", "bad Later Years Events: 2 needed, 1 in"):
        assert part in message
    steward("commission", "setup", "--players", 1, "--learning", "--catalog", file)


@pytest.mark.parametrize("players", ["0", "-1", "2.5", "", "20001", "Ann,,Ben"])
def test_bad_players(steward, players):
    steward("commission", "setup", f"--players={players}" if players else "--players", exit=2)


def test_catalog_check(steward):
    def codes(cards, exit, **head):
        found = steward.json("catalog", "check", "--strict", catalog(steward, cards, **head), exit=exit)
        return [diagnostic["code"] for diagnostic in found["diagnostics"]]

    assert codes(plain_cards(), 0) == []
    assert codes(plain_cards(people=17), 1) == ["too-few-cards"]
    assert codes(plain_cards(people=17), 3, partial=True) == ["not-checked"]
    for effect, code in [("kill 1 keyword elder", "unplayable-card"), ("kill 1 gentile", "unplayable-card"),
                         ("smite", "unknown-effect"), ("attach", "misplaced-effect")]:
        assert codes([*plain_cards(), {"name": "X", "type": "activity", "effects": [effect]}], 1) == [code]
    steward("catalog", "check", "--strict", "sample")


def test_a_few_cards_with_no_effects_are_enough_for_a_game_dealt_by_hand(steward):
    file = catalog(steward, plain_cards(people=8, activities=1), partial=True)
    log = {"learning": True,
           "players": [{"name": "Ann", "leader": "N0", "location": "L0", "hand": "A00",
                        "members": [f"P0{n}" for n in range(6)]}],
           "rounds": [{"actions": [{"outreach": "P00", "drawn": "P06"}, {"discern": "P01"}], "troubles": []}]}

    def run(*words, **options):
        return steward.json("commission", *words, steward.write("log.yaml", yaml.safe_dump(log)), "--catalog", file,
                            **options)

    assert run("replay", exit=1)["error"]["code"] == "unknown-deck-size"
    log["decks"] = {"blessings": 20, "troubles": 30}
    game = run("replay")
    assert (game["world_left"], game["churches"][0]["spirit"], len(game["troubles"])) == (15, 5, 28)
    assert sorted(game["cards_without_effects"]) == ["A00", "L0"]
    assert run("odds", "--faith", 3, "--log", exit=1)["error"]["code"] == "unknown-world"
