"""What `deck check` finds with only the list, and how it says so."""
import pytest
from conftest import CASE_CATALOG, CASES, SAMPLE, changed

BASIC = """Format: basic
Locations: Saffron Plains, Mango Coast, Snowcap Pass
Character: Gardener
Action: Craft Stall
Power-Ups: Glitter, Folding Table
Resources
10 Boots
6 Pencils
7 Blankets
"""
COMPETITIVE = """Format: competitive
Locations: Bay, Hill, Town
Characters: Ann, Bo, Cy
Partners: Pilots, Medics, Cooks
Super Action: Big Walk
Actions: Bake Sale, Car Wash
Power-Ups: Posters, Soap, Shoes
Versatile: Water, Food
Resources
23 Rice
"""


def check(steward, text, *options, exit):
    return steward.json("deck", "check", steward.write("deck.txt", text), *options, exit=exit)["results"][0]


def codes(deck, severity="error"):
    return [one["code"] for one in deck["diagnostics"] if one["severity"] == severity]


@pytest.mark.parametrize("name", ["headings-basic.txt", "headings-competitive.txt"])
def test_the_headings_alone_show_a_deck_to_be_illegal(steward, name):
    assert steward.json("deck", "check", CASES / "faults" / name, exit=1)["results"][0]["verdict"] == "illegal"


@pytest.mark.parametrize("text", [
    changed(BASIC, "Character:", "Gold Character:"),
    changed(BASIC, "Action:", "Super Action:"),
    changed(changed(BASIC, "Snowcap Pass", "Snowcap Pass, Tin Town\nPartner: Tin Town"), "10 Boots", "8 Boots"),
    changed(COMPETITIVE, "Posters, Soap, Shoes", "2 Posters, Soap"),
    changed(changed(COMPETITIVE, "Characters: Ann, Bo, Cy", "Characters: Ann, Bo"), "23 Rice", "24 Rice")])
def test_a_judge_with_only_the_list_would_refuse_it(steward, text):
    deck = check(steward, text, exit=1)
    assert deck["size"] in (30, 40) and codes(deck)


@pytest.mark.parametrize("text", [BASIC, COMPETITIVE])
def test_a_good_list_is_told_what_passed_and_what_to_check_by_eye(steward, text):
    assert "3 different Locations" in check(steward, text, exit=3)["passed"]
    said = steward("deck", "check", "deck.txt", exit=3).stdout
    assert "passed" in said and "by eye" in said


@pytest.mark.parametrize("catalog, exit", [((), 3), (SAMPLE, 0)])
@pytest.mark.parametrize("tail", [
    "30 cards (min 30)", "Deck built on 3 May 2026", "SB: 2 Goats", "Reserve:\n2 Goats", "SideBoard: 2 cards\n2 Goats",
    "Thanks for checking this", "Sent from my phone", "Still need to get:\n2 Goats", "Took out: 2 Goats", "= 30",
    "Cards I want to trade:\n2 Goats", "9 years old", "12 Church Road", "Partners: N/A", "Partner: none yet"])
def test_what_follows_a_legal_list_is_not_counted(steward, tail, catalog, exit):
    assert check(steward, f"{BASIC}{tail}\n", *catalog, exit=exit)["size"] == 30


@pytest.mark.parametrize("tail", ["Thanks for checking this", "Grandma Jo"])
def test_a_line_without_a_count_does_not_make_up_a_deck_whose_cards_all_have_one(steward, tail):
    text = "Locations\n1 Bay\n1 Hill\n1 Town\nCharacters\n1 Ann\nActions\n1 Walk\nResources\n20 Rice\n4 Well\n"
    deck = check(steward, f"{text}{tail}\n", exit=1)
    assert deck["size"] == 29 and any(tail in one["message"] for one in deck["diagnostics"])


def test_a_number_in_brackets_that_may_be_a_value_gets_both_readings(steward):
    deck = check(steward, changed(BASIC, "Character: Gardener", "Characters\nGardener (3)"), exit=1)
    assert "count-or-value" in codes(deck)


def test_a_set_and_a_number_after_the_name_are_passed_over(steward):
    text = (CASES / "decks/basic.txt").read_text()
    line = next(line for line in text.splitlines() if line.endswith(" Rice"))
    assert check(steward, changed(text, line, f"{line} (FL1) 11"), *CASE_CATALOG, exit=0)["verdict"] == "legal"


def test_a_cards_own_limit_outranks_the_house_rule(steward):
    steward.write("more.yaml", "game: revival\nrestrictions:\n  - {card: Boots, copies: 10}\n"
                               "  - {card: Pencils, copies: 7}\n  - {card: Blankets, copies: 7}\n")
    limited = (*SAMPLE, "--rule", "max-copies=4")
    assert len(codes(check(steward, BASIC, *limited, exit=1))) == 3
    check(steward, BASIC, *limited, "--catalog", "more.yaml", exit=0)
    too_many = changed(BASIC, "10 Boots\n6", "8 Boots\n8")
    assert codes(check(steward, too_many, *limited, "--catalog", "more.yaml", exit=1)) == ["restricted"]


def test_a_folder_has_errors_first_each_note_once_and_ends_with_who_must_mend(steward):
    for name in ("Ann", "Bo", "Cy"):
        steward.write(f"club/{name}.txt", f"Name: {name} Lee\n{BASIC}")
    steward.write("club/Di.txt", "Name: Di Fox\n" + changed(BASIC, "10 Boots", "9 Boots") + "Thanks a lot\n")
    said = steward("deck", "check", "club", exit=1).stdout
    assert said.count("by eye") == 1 and said.index("error:") < said.index("note:")
    assert "Di Fox" in said.splitlines()[-1] and "Ann" not in said.splitlines()[-1]


def test_no_file_that_may_hold_cards_is_passed_over_in_a_folder(steward):
    steward.write("club/good.txt", BASIC)
    steward.write("club/bad.json", '{"format": "basic", "cards": ["2 Boots"]}')
    steward("deck", "check", "club", *SAMPLE, exit=1)
    for name in ("more.json", "more.csv"):
        steward.write(f"{name}.d/cards.yaml",
                      "game: revival\nname: Ours\ncards:\n  - {name: Swap, type: change-of-plans}\n")
        steward("catalog", "check", f"{name}.d")
        steward.write(f"{name}.d/{name}", "{ not a catalog")
        assert name in steward("catalog", "check", f"{name}.d", exit=3).stdout


@pytest.mark.parametrize("catalog, exit", [((), 3), (SAMPLE, 0)])
@pytest.mark.parametrize("old, new", [
    ("Coast, Snowcap", "Coast and Snowcap"), ("Coast, Snowcap", "Coast, and Snowcap"),
    ("Glitter, Folding Table", "Glitter & Folding Table"), ("Glitter, Folding Table", "Glitter +5, Folding Table (+5)"),
    ("7 Blankets", "6 Blankets\nPartners\nFlying Medics (2X)"), ("7 Blankets", "6 Blankets\nPartner: Flying Medics 2X"),
    ("10 Boots", "8 Boots\nBoots 2X"), ("Resources", "⚡ Resources 📦"), ("Resources", "Up to 23 Resource Cards"),
    ("Format: basic", "Name:\nMia Wong\nFormat: basic")])
def test_a_list_as_a_child_writes_it_has_its_30_cards(steward, old, new, catalog, exit):
    deck = check(steward, changed(BASIC, old, new), *catalog, exit=exit)
    assert deck["size"] == 30 and not codes(deck, "warning")


WITH_COUNTS = """Locations
Bay
Hill
Town
Characters
1 Gardener
Actions
1 Craft Stall
Power-Ups
1 Glitter
1 Posters
Resources
23 Boots
"""


def test_the_cards_under_one_heading_may_all_lack_counts(steward):
    text = steward("deck", "check", steward.write("list.txt", WITH_COUNTS), exit=3).stdout
    assert "30 cards, 3 different Locations" in text and "not counted" not in text


@pytest.mark.parametrize("name, text, advice", [
    ("list.txt", changed(WITH_COUNTS, "Hill\nTown\nCharacters", "1 Hill\n1 Town\nCharcters"),
     "if it is a heading, spell it Characters"),
    ("list.json", '{"fromat": "basic", "resources": {"Boots": 30}}', "did you mean format?"),
    ("list.json", '{"resorces": {"Boots": 30}}', "did you mean resources?"),
    ("list.json", '{“resources”: {"Boots": 30}}', "straight double quotes"),
])
def test_a_mistyped_heading_or_key_is_named(steward, name, text, advice):
    done = steward("deck", "check", steward.write(name, text), exit=None)
    assert advice in done.stdout + done.stderr


def test_json_may_have_no_name_and_spaces_around_its_format(steward):
    deck = steward.write("list.json", '{"name": null, "format": " basic ", "resources": {"Boots": 30}}')
    assert steward("deck", "check", deck, exit=1).stdout.endswith("illegal (Basic, 30 cards, 3 errors)\n")
