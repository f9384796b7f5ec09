"""`match score`, `match odds` and `deck advise`."""
import pytest
import yaml
from conftest import CASE_CATALOG, CASES, ROOT, SAMPLE, changed

BASIC, COMPETITIVE = ROOT / "decks/basic", ROOT / "decks/competitive"


def test_the_samples_are_sound(steward):
    steward("catalog", "check", ROOT / "decks/catalogs/revival.yaml", "--strict")
    results = steward.json("deck", "check", BASIC, COMPETITIVE, *SAMPLE)["results"]
    assert len(results) == 9 and [found for result in results for found in result["diagnostics"]] == []


def test_score_needs_no_catalog(steward):
    red = "match score --character 3 --bonus 5 --partner --action 3 --power-ups 2 --resources 12,4,3,20,2,4".split()
    alone = steward.json(*red)
    assert "winner" not in alone
    assert [alone["players"][0][key] for key in ("top_row", "bottom_row", "impact", "bought")] == [
        16, 13, 29, [2, 3, 4, 4, 12]]
    blue = "--vs-character 9 --vs-partner --vs-action 13 --vs-adjust -1 --vs-resources 20,10 --vs-name Bo".split()
    assert steward.json(*red, *blue)["winner"] == "Player"
    assert steward.json(*red, *blue, "--rule", "winner-by=value")["winner"] == "Bo"


@pytest.mark.parametrize("words, message", [
    ("--resources 1,2,3,4,5,6,7", "room for 6"),
    ("--resources 1,two", "cannot hold"),
    ("--bonus -5", "cannot hold"),
    ("--vs-partner", "--vs-character is missing"),
])
def test_score_refuses_bad_numbers(steward, words, message):
    assert message in steward("match", "score", "--character", 3, "--action", 3, *words.split(), exit=2).stderr


def test_score_remarks_on_a_forgotten_partner(steward):
    score = "match", "score", "--character", 3, "--action", 3, "--bonus"
    assert "add --partner" in steward(*score, 5).stderr
    assert steward(*score, 3).stderr == steward(*score, 5, "--partner").stderr == ""


def test_score_asks_about_a_forgotten_partner_that_could_change_the_winner(steward):
    score = "match score --character 3 --action 3 --bonus 5 --vs-action 0 --vs-character".split()
    assert steward.json(*score, 12, exit=1)["error"]["code"] == "no-partner"
    assert steward.json(*score, 12, "--force")["winner"] == "Opponent"
    assert steward.json(*score, 10)["winner"] == "Player"


def test_score_pays_for_a_disaster_from_what_is_left(steward):
    score = "match score --character 5 --action 5 --disasters 1 --resources".split()
    error = steward.json(*score, "2,3,5", exit=1)["error"]
    assert "nothing is left" in error["message"] and "--rule hold-back=true" in error["fix"]
    assert "only 1 Impact is left" in steward(*score, "2,3,4", exit=1).stderr
    assert steward.json(*score, "2,3,5", "--rule", "hold-back=true")["players"][0]["bought"] == [2, 3]
    for winner_by in "count", "value":  # Two is the most, so the cheaper pair will do.
        assert steward.json(*score, "1,2,8", "--rule", f"winner-by={winner_by}")["players"][0]["bought"] == [1, 2]


def test_score_wipes_nothing_out_without_a_disaster(steward):
    score = "match score --character 5 --action 5 --resources 2,3 --wiped 2,3 --vs-character 9 --vs-action 9".split()
    error = steward.json(*score, exit=1)["error"]
    assert error["code"] == "unpaid-disaster" and "--vs-disasters 1" in error["fix"]
    assert steward.json(*score, "--vs-disasters", 1)["winner"] == "Opponent"
    assert "--vs-disasters 2" in steward(*score, "--vs-disasters", 1, "--rule", "disaster-wipes=one", exit=1).stderr


def backwards(steward):
    """The sample catalog with its cards, and every list on a card, in reverse."""
    catalog = yaml.safe_load((ROOT / "decks/catalogs/revival.yaml").read_text())
    catalog["cards"] = [{key: value[::-1] if isinstance(value, list) else value for key, value in card.items()}
                        for card in reversed(catalog["cards"])]
    return "--catalog", steward.write("backwards.yaml", yaml.dump(catalog))


@pytest.mark.parametrize("command", ["match odds", "deck diff"])
def test_no_order_matters_to_the_odds(steward, command):
    def odds(catalog, order):
        for name in "heroes.txt", "storm-front.txt":
            cards = [line for line in (COMPETITIVE / name).read_text().splitlines() if line[:1].isdigit()]
            steward.write(name, "\n".join(["Format: competitive", *order(cards)]))
        return steward.json(*command.split(), "heroes.txt", "storm-front.txt", *catalog, "--matches", 200, "--seed", 1)

    assert odds(SAMPLE, list) == odds(backwards(steward), list) == odds(SAMPLE, reversed)


@pytest.mark.parametrize("format", ["basic", "competitive"])
def test_no_order_matters_to_a_built_deck(steward, format):
    build = "deck", "build", "--format", format, "--seed", 1
    assert steward(*build, *SAMPLE).stdout == steward(*build, *backwards(steward)).stdout


def test_a_booster_that_is_banned_is_not_needed(steward):
    deck = steward.write("deck.txt", changed((CASES / "decks/competitive.txt").read_text(), "Compass", "Rice"))
    steward("deck", "check", deck, *CASE_CATALOG, exit=1)
    ban = steward.write("ban.yaml", "restrictions: [{card: Compass, copies: 0}]")
    steward("deck", "check", deck, *CASE_CATALOG, "--catalog", ban, "--strict")


def test_basic_odds_are_exact_and_mirror(steward):
    decks = BASIC / "bargains.txt", BASIC / "wide-net.txt"
    odds, mirrored = (steward.json("match", "odds", *order, *SAMPLE) for order in (decks, decks[::-1]))
    assert odds["exact"] and odds["matches"] == 6 and odds["seed"] is None
    assert (odds["win"], odds["draw"], odds["loss"]) == (mirrored["loss"], mirrored["draw"], mirrored["win"])
    assert odds["win"] + odds["draw"] + odds["loss"] == pytest.approx(1)


def test_competitive_odds_repeat_from_the_seed_shown(steward):
    words = "match", "odds", COMPETITIVE / "heroes.txt", COMPETITIVE / "storm-front.txt", *SAMPLE, "--matches", 300
    odds = steward.json(*words, "--threads", 1)
    assert not odds["exact"] and odds["matches"] == 300
    assert odds["intervals"]["win"][0] < odds["win"] < odds["intervals"]["win"][1]
    assert steward.json(*words, "--threads", 7, "--seed", odds["seed"]) == odds


def test_odds_and_advice_need_legal_decks_with_known_cards(steward):
    def code(*words, exit):
        return steward.json(*words, exit=exit)["error"]["code"]

    faulty, counts = (CASES / "decks" / name for name in ("basic-three-faults.txt", "basic-counts-only.txt"))
    assert code("match", "odds", faulty, faulty, *CASE_CATALOG, exit=1) == "illegal-deck"
    assert code("deck", "advise", faulty, *CASE_CATALOG, exit=1) == "illegal-deck"
    assert code("deck", "advise", counts, *CASE_CATALOG, exit=2) == "incomplete-card"
    assert code("deck", "advise", counts, exit=2) == "no-catalog"
    assert code("deck", "advise", BASIC / "bargains.txt", *SAMPLE, "--location", "Goats", exit=2) == "unknown-card"
    mixed = BASIC / "bargains.txt", COMPETITIVE / "heroes.txt"
    assert code("match", "odds", *mixed, *SAMPLE, exit=1) == "format-mismatch"


@pytest.mark.parametrize("deck", [BASIC / "first-deck.txt", COMPETITIVE / "heroes.txt"], ids=lambda path: path.name)
def test_each_swap_is_legal_and_gains_what_it_says(steward, deck):
    advice = steward.json("deck", "advise", deck, *SAMPLE)
    listed = steward.json("deck", "check", deck, *SAMPLE)["results"][0]["cards"]
    assert len(advice["swaps"]) == 5 and len(advice["locations"]) == 12
    for swap in advice["swaps"]:
        names = [card["name"] for card in listed for _ in range(card["count"])] + swap["in"]
        for name in swap["out"]:
            names.remove(name)
        if advice["format"] == "competitive":
            names += [line[2:] for line in deck.read_text().split("Field Events\n")[1].splitlines()
                      if line[2:] not in names]
        changed = steward.write("changed.txt", "\n".join(names))
        steward("deck", "check", changed, *SAMPLE)
        after = steward.json("deck", "advise", changed, *SAMPLE, "--swaps", 0)["average"]
        for key, gain in swap["gain"].items():
            assert after[key] - advice["average"][key] == pytest.approx(gain)


def test_advice_on_chosen_locations_from_a_collection(steward):
    collection = steward.write("box.txt", "Eyeglasses\nWater Jugs\nTin Rof\n")
    advice = steward.json("deck", "advise", BASIC / "first-deck.txt", *SAMPLE, "--location", "tin town",
                          "--collection", collection, "--force")
    assert advice["locations"] == [
        {"name": "Tin Town", "impact": 17, "resource_count": 3, "resource_value": 9, "partner_coverage": 0}]
    assert advice["dead_cards"].count("Water Jugs") == 1 and "Goats" in advice["dead_cards"]
    assert [swap["in"] for swap in advice["swaps"]] == [["Eyeglasses"]]
    assert [(found["severity"], found["line"]) for found in advice["diagnostics"]] == [("warning", 3)]
