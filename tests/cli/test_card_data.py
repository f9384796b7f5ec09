"""Card data over time: reprints, restrictions, `catalog diff`, stored decks and the page of cards."""
import html
import json
import re

import pytest
from browser import browse
from conftest import ROOT, SAMPLE, changed

CARDS = (ROOT / "decks/catalogs/revival.yaml").read_text()
DECK = ROOT / "decks/basic/first-deck.txt"
ERRATUM = changed(CARDS, "[Glitter, Folding Table]", "[Glitter, Folding Table, Posters]")
PRINTINGS = """game: revival
name: Ours
partial: true
cards:
  - {name: Café, type: resource, value: 2, resource_type: food, set: One, id: A1, image: "https://example.org/a.png"}
  - {name: Café, type: resource, value: 2, resource_type: food, set: Two, id: B7, rarity: rare, x-artist: Jo}
  - {name: Oven, type: power-up, set: Two, text: "<script>document.title='run'</script>", image: "javascript:alert(1)"}
  - {name: Flour, type: power-up, set: One}
"""


def codes(answer):
    return [found["code"] for result in answer["results"] for found in result["diagnostics"]]


def test_a_reprint_is_one_card_unless_it_plays_otherwise(steward):
    card, = steward.json("catalog", "show", "B7", "--catalog", steward.write("cards.yaml", PRINTINGS))["cards"]
    assert card["set"] == "One" and card["reprints"][0]["x-artist"] == "Jo"
    deck = steward.write("deck.txt", "1 A1\n1 B7\n2 Cafe [Two]\n1 Oven\n")
    result, = steward.json("deck", "check", deck, "--catalog", "cards.yaml", exit=1)["results"]
    assert result["cards"] == [{"name": "Café", "count": 4}, {"name": "Oven", "count": 1}]
    faults = steward("deck", "check", deck, "--catalog", "cards.yaml", "--rule", "legal-sets=One", exit=1).stdout
    assert "Oven" in faults and "Café" not in faults
    other = steward.write("other.yaml", changed(PRINTINGS, "value: 2", "value: 3"))
    assert "value" in steward("catalog", "check", other, exit=1).stdout


@pytest.mark.parametrize("day, holds", [
    ("2030-12-31", False), ("2031-01-01", True), ("2031-06-30", True), ("2031-07-01", False)])
def test_a_restriction_holds_between_its_dates(steward, day, holds):
    bans = "--catalog", steward.write(
        "bans.yaml", "game: revival\nrestrictions:\n- {card: Goats, copies: 0, from: 2031-01-01, until: 2031-06-30}\n")
    checked = steward.json("deck", "check", DECK, *SAMPLE, *bans, "--as-of", day, exit=holds)
    assert codes(checked) == ["restricted"] * holds
    steward("event", "new", "Cup", "--date", day)
    steward("deck", "check", DECK, *SAMPLE, *bans, "--event", "Cup", exit=holds)
    steward("deck", "build", "--format", "basic", *SAMPLE, *bans, "--as-of", day, "--keep", "Goats", exit=holds)


def test_a_diff_fails_only_for_a_broken_deck(steward):
    old = steward.write("old.yaml", CARDS)
    new = steward.write("new.yaml", ERRATUM + "  - {name: A|*b*, type: partner}\n")
    assert steward.json("catalog", "diff", old, new)["changed"] == [
        {"card": "Craft Stall", "field": "power_ups", "old": ["Glitter", "Folding Table"],
         "new": ["Glitter", "Folding Table", "Posters"]}]
    deck, = steward.json("catalog", "diff", old, new, "--decks", DECK, exit=1)["decks"]
    assert (deck["old"], deck["new"]) == ("legal", "illegal")
    assert steward.json("catalog", "diff", new, old, "--decks", DECK)["removed"] == ["A|*b*"]
    assert r"| A\|\*b\* | added |" in steward("catalog", "diff", old, new, "--markdown").stdout
    steward("catalog", "diff", old, steward.write("bad.yaml", changed(CARDS, "type: partner", "type: nope")), exit=2)


def test_an_erratum_shows_in_stored_decks(steward):
    steward("event", "new", "Cup")
    steward("player", "add", "Ann", "Ben")
    assert "has no decks on file" in steward("deck", "check", "--stored", exit=2).stderr
    steward("player", "deck", "Ann", DECK, "--catalog", steward.write("old.yaml", CARDS))
    new = "--catalog", steward.write("new.yaml", ERRATUM)
    assert "old.yaml" in steward("player", "list", *new).stdout
    assert steward.json("deck", "check", "--stored")["invented_cards"]
    answer = steward.json("deck", "check", "--stored", *new, exit=1)
    assert answer["results"][0]["player"] == "Ann" and codes(answer) == ["missing-power-up"]


def test_a_field_event_in_words_alone_gets_a_note(steward):
    deck = ROOT / "decks/competitive/heroes.txt"
    cards = steward.write("cards.yaml", CARDS + "  - {name: Fog, type: field-event, text: Nobody can see}\n")
    foggy = steward.write("deck.txt", deck.read_text() + "1 Fog\n")
    assert "Fog had no effect" in steward("match", "odds", foggy, deck, "--catalog", cards, "--matches", 5).stdout


def test_the_page_of_cards_searches_and_filters_in_a_browser(steward):
    page = steward("print", "cards", "--catalog", steward.write("cards.yaml", PRINTINGS)).stdout
    assert re.findall(r'(?:href|src)="([^"]*)"', page) == ["https://example.org/a.png"]
    steward.write("cards.html", changed(page, "</body>", """<script>
        const found = [["", "", ""], ["CAFE", "", ""], ["", "power-up", ""], ["", "", "Two"], ["", "power-up", "One"]]
          .map((values) => {
            ["search", "type", "set"].forEach((id, i) => { document.getElementById(id).value = values[i]; });
            document.getElementById("search").dispatchEvent(new Event("input", {bubbles: true}));
            return [...document.querySelectorAll("h2")].filter((name) => name.offsetParent)
                .map((name) => name.innerText);
          });
        document.title += JSON.stringify(found);
        </script></body>"""))
    title = re.search("<title>Cards(.*)</title>", browse(steward, "cards.html", "--dump-dom"))[1]
    assert json.loads(html.unescape(title)) == [
        ["Café", "Oven", "Flour"], ["Café"], ["Oven", "Flour"], ["Café", "Oven"], ["Flour"]]
