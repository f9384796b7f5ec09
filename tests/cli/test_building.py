"""`deck build`, `plan` and `diff`, from one spreadsheet."""
import csv
import itertools

import openpyxl
import pytest
import yaml
from conftest import ROOT, SAMPLE

BASIC, COMPETITIVE = ROOT / "decks/basic", ROOT / "decks/competitive"
BUILD = ("deck", "build", "--format", "basic")
with open(ROOT / "decks/shoebox.csv", encoding="utf-8") as shoebox:
    ROWS = list(csv.DictReader(shoebox))


def filled_in(steward, change=lambda row: row):
    steward("catalog", "template", "--game", "revival", "-o", "mine.xlsx")
    book = openpyxl.load_workbook(steward.folder / "mine.xlsx")
    sheet = book.worksheets[0]
    headings = [cell.value for cell in sheet[1]]
    for row in map(change, map(dict, ROWS)):
        sheet.append([int(row[key]) if row.get(key, "").isdigit() else row.get(key) or None for key in headings])
    book.save(steward.folder / "mine.xlsx")
    return "--catalog", "mine.xlsx"


def counts(answer):
    return {card["name"]: card["count"] for card in answer["cards"]}


def test_the_template_offers_the_types_and_spares_a_filled_one(steward):
    filled_in(steward)
    work = (steward.folder / "mine.xlsx").read_bytes()
    assert "mine.xlsx.old" in steward("catalog", "template", "--game", "revival", "-o", "mine.xlsx").stderr
    assert (steward.folder / "mine.xlsx.old").read_bytes() == work
    book = openpyxl.load_workbook(steward.folder / "mine.xlsx")
    assert len(book.worksheets) == 2
    assert any("super-action" in rule.formula1 for rule in book.worksheets[0].data_validations.dataValidation)


@pytest.mark.parametrize("kind", ["txt", "csv", "xlsx"])
def test_a_filled_template_gives_a_legal_owned_deck_and_its_pages(steward, kind):
    mine, deck = filled_in(steward), f"best.{kind}"
    built = steward.json(*BUILD, *mine, "-o", deck)
    assert built["proved"] and built["diagnostics"] == [] and all(card["reason"] for card in built["cards"])
    assert counts(steward.json(*BUILD, *mine, "--collection", "mine.xlsx")) == counts(built)
    checked, = steward.json("deck", "check", deck, *mine, "--collection", "mine.xlsx", "--strict")["results"]
    assert counts(checked) == counts(built) and checked["size"] == 30
    assert steward.json("deck", "advise", deck, *mine)["swaps"] == []
    assert "30 cards: legal" in steward("print", "deck", deck, *mine).stdout
    assert "Amber Dunes" in steward("print", "plan", deck, *mine).stdout


def test_all_that_is_missing_is_listed_at_once(steward):
    steward(*BUILD, *filled_in(steward), "-o", "best.txt")
    mine = filled_in(steward, lambda row: {**row, "value": ""} if row["type"] in ("character", "action") else row)
    text = steward("deck", "plan", "best.txt", *mine, exit=2).stderr
    assert text.count("mine.xlsx:Cards!") == text.count("gives no value") >= 2
    text = steward(*BUILD, *mine, exit=1).stderr
    assert text.count("gives no value") == 6 and "Character" in text and "no legal Basic deck" in text


def test_lacking_cards_are_named(steward):
    mine = filled_in(steward, lambda row: {**row, "count": "0"} if row["type"] == "power-up" else row)
    refusal = steward.json(*BUILD, *mine, exit=1)
    assert refusal["error"]["code"] == "no-legal-deck"
    assert any(row["name"] in str(refusal) for row in ROWS if row["type"] == "power-up")


def test_a_total_row_and_awkward_names_change_nothing(steward):
    sheet = (ROOT / "decks/shoebox.csv").read_text().replace("Builder", "2 Men # 1")
    sheet = sheet.replace("Bike Wash", "Bike // Wash")
    mine = "--catalog", steward.write("mine.csv", sheet + "Total,,59,214,,,,,\n")
    built = steward.json(*BUILD, *mine, "-o", "best.txt")
    assert built["diagnostics"] == [] and {"2 Men # 1", "Bike // Wash"} <= counts(built).keys()
    assert counts(steward.json("deck", "check", "best.txt", *mine)["results"][0]) == counts(built)


def test_kept_cards_stay_and_must_be_owned(steward):
    twice = steward.json(*BUILD, *SAMPLE, "--keep", "meeting hall", "--keep", "Meeting Hall")
    assert counts(twice)["Meeting Hall"] == 2
    assert steward.json(*BUILD, *filled_in(steward), "--keep", ROWS[5]["name"], exit=1)["error"]["code"] == "not-owned"
    assert "did you mean Goats?" in steward(*BUILD, *SAMPLE, "--keep", "Gaots", exit=2).stderr
    assert "around those to keep" in steward(*BUILD, *SAMPLE, "--keep", "Locusts", exit=1).stderr


def test_what_is_not_owned_is_a_warning_even_without_a_catalog(steward):
    box = steward.write("box.txt", "1 water jugs\n9 Gardener\n")
    result, = steward.json("deck", "check", BASIC / "first-deck.txt", "--collection", box, exit=3)["results"]
    messages = [found["message"] for found in result["diagnostics"] if found["code"] == "not-owned"]
    assert "the deck has 2 Water Jugs, and you own 1" in messages and "Gardener" not in str(messages)


def test_against_a_club_it_does_no_worse_than_any_of_their_decks(steward):
    built = steward.json(*BUILD, *SAMPLE, "--against", BASIC, "--seed", 1, "-o", "best.txt")
    assert built["estimate"] and not built["proved"]
    for deck in BASIC.iterdir():
        odds = steward.json("deck", "diff", deck, "best.txt", *SAMPLE, "--against", BASIC)["odds"]
        assert odds["new"] == built["odds"]["deck"] and odds["new"]["win"] >= odds["old"]["win"]


def test_a_competitive_deck_is_legal_and_repeats_with_its_seed(steward):
    build = "deck", "build", "--format", "competitive", *SAMPLE, "--against", COMPETITIVE, "--seed", 3
    listed = steward(*build).stdout
    assert "best answer" in listed and "Against 4 decks" in " ".join(listed.replace("#", "").split()) and \
        "invented" in listed
    steward("deck", "check", steward.write("built.txt", listed), *SAMPLE)
    assert steward(*build, "--threads", 3).stdout == listed


def test_no_order_matters_to_advice(steward):
    deck, places = COMPETITIVE / "heroes.txt", ["Tin Town", "Amber Dunes", "Mango Coast", "Coral Atoll"]
    catalog = yaml.safe_load((ROOT / "decks/catalogs/revival.yaml").read_text())
    catalog["cards"].reverse()
    cards = [line for line in deck.read_text().splitlines() if line[:1].isdigit()]

    def advice(file, cards, places):
        answer = steward.json("deck", "advise", file, "--catalog", cards, "--format", "competitive",
                              *itertools.chain(*(("--location", place) for place in places)))
        return [answer[key] for key in ("average", "swaps", "dead_cards")]

    assert advice(deck, "sample", places) == advice(
        steward.write("deck.txt", "\n".join(reversed(cards))), steward.write("cards.yaml", yaml.dump(catalog)),
        reversed(places))


def test_a_card_that_the_deck_must_hold_is_never_dead(steward):
    dead = steward.json("deck", "advise", COMPETITIVE / "heroes.txt", *SAMPLE, "--location", "Tin Town")["dead_cards"]
    types = {card["name"]: card["type"] for card in steward.json("catalog", "show", *SAMPLE)["cards"]}
    assert dead and {types[name] for name in dead} <= {"resource", "versatile", "booster"}


def test_advice_changes_a_location_that_is_kind_to_the_opponent(steward):
    advice = steward.json("deck", "advise", BASIC / "first-deck.txt", *SAMPLE, "--against", BASIC / "bargains.txt")
    assert any(swap["opponent"]["resource_count"] < 0 for swap in advice["swaps"])
    assert advice["odds"]["after_swaps"]["win"] > advice["odds"]["now"]["win"]


def test_the_plan_buys_what_advice_counts(steward):
    deck = BASIC / "first-deck.txt"
    counted = {place["name"]: place["resource_count"]
               for place in steward.json("deck", "advise", deck, *SAMPLE)["locations"]}
    assert {place["name"]: len(place["buy"])
            for place in steward.json("deck", "plan", deck, *SAMPLE)["locations"]} == counted


def test_decks_are_compared_by_their_cards_when_they_cannot_be_played(steward):
    old, new = steward.write("old.txt", "2 Goats\n1 Boots\n"), steward.write("new.txt", "1 goats\n3 Pencils\n1 Boots\n")
    for cards in ((), SAMPLE):
        diff = steward.json("deck", "diff", old, new, *cards)
        assert (diff["removed"], diff["added"]) == ([{"name": "Goats", "count": 1}], [{"name": "Pencils", "count": 3}])
        assert diff["odds"] is None and "no-odds" in [found["code"] for found in diff["diagnostics"]]
