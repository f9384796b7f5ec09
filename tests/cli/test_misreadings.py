"""Files and words that could be read as something else are read as they were meant, or refused."""
import json
import os

import pytest
from conftest import CASE_CATALOG, CASES
from events import start

FAULTS = CASES / "faults"
DECK = (CASES / "decks/basic.txt").read_text()
CATALOG = "game: revival\nname: Ours\npartial: true\ncards:\n"


def test_an_open_quote_is_an_error_at_its_line(steward):
    assert steward.json("event", "run", FAULTS / "open-quote.yaml", exit=2)["error"]["line"] == 5
    cards = CATALOG + "  - name: Oven\n    type: power-up\n    text: 'Bakes\n  - {name: Flour, type: power-up}\n"
    assert "a.yaml:7: error" in steward("catalog", "check", steward.write("a.yaml", cards), exit=2).stderr


def test_a_name_that_yaml_would_cut_or_lose_must_be_quoted(steward):
    findings = steward.json("event", "run", FAULTS / "hash.yaml", exit=2)["error"]["diagnostics"]
    assert [(one["line"], "quote" in one["fix"]) for one in findings] == [(3, True), (5, True)]
    steward("event", "run", steward.write("a.yaml", "name: Night\nplayers:\n  - 'Sam #2'\n  - Ann  # paid\n"))
    assert [one["name"] for one in steward.json("player", "list")["players"]] == ["Sam #2", "Ann"]


def names_in(steward, catalog):
    return [card["name"] for card in steward.json("catalog", "show", "--catalog", catalog)["cards"]]


def test_marks_that_yaml_allows_are_read(steward):
    assert sorted(name.replace("\xa0", " ") for name in names_in(steward, FAULTS / "marks.yaml")) == [
        "Rained Off", "Who Cares?"]
    catalog = {"game": "revival", "name": "Ours", "partial": True, "cards": [{"name": "Van 🚚", "type": "power-up"}]}
    assert names_in(steward, steward.write("a.json", json.dumps(catalog))) == ["Van 🚚"]


def test_types_are_read_as_they_are_printed(steward):
    text = steward("catalog", "import", FAULTS / "printed-types.csv", "--game", "revival", "--partial").stdout
    rice, hero = text.splitlines()[-2:]
    assert all(part in rice for part in ("type: resource", "rarity: Common"))
    assert all(part in hero for part in ("type: character", "metal: gold", "rarity: Rare"))


@pytest.mark.parametrize("tail, noted", [("Total Cards: (30)", False), ("Total (30)", False),
                                         ("Not in deck:\n2 Rice", True), ("SIDEBOARD:\n2 Rice", True)])
def test_a_total_and_a_sideboard_are_not_in_the_deck(steward, tail, noted):
    result, = steward.json("deck", "check", steward.write("a.txt", f"{DECK}\n{tail}\n"), *CASE_CATALOG)["results"]
    assert (result["verdict"], bool(result["diagnostics"])) == ("legal", noted)


def test_an_empty_value_takes_no_further_word(steward):
    steward("event", "new", "Day")
    steward("player", "add", "--group=", "Ann", "Ben")
    assert [(one["name"], one["group"]) for one in steward.json("player", "list")["players"]] == [
        ("Ann", None), ("Ben", None)]
    steward("player", "add", "--db=", "Cara", "Dan", exit=2)
    assert not (steward.folder / "Cara").exists()


def test_a_folder_is_checked_past_what_cannot_be_read(steward):
    for name in ("a.txt", "z.txt", "closed/b.txt"):
        steward.write(f"decks/{name}", DECK)
    steward.write("decks/list.json", '{"cards": ["2 Rice"]}')
    os.mkfifo(steward.folder / "decks/pipe.txt")
    (steward.folder / "decks/closed").chmod(0)
    steward.without_privileges()
    done = steward("deck", "check", "decks", *CASE_CATALOG, exit=2)
    (steward.folder / "decks/closed").chmod(0o755)
    assert all(words in done.stdout + done.stderr for words in
               ("a.txt: legal", "z.txt: legal", "decks/closed", "decks/pipe.txt", "decks/list.json"))


def test_in_a_file_a_whole_name_outranks_a_number(steward):
    start(steward, ["3", "4", "1", "2"])
    steward("pair")
    pairings = steward("pairings", "--csv").stdout
    steward("undo")
    steward("pair", "--file", "-", stdin=pairings)
    assert steward("pairings", "--csv").stdout == pairings
