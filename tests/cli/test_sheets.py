"""`match resolve`: the worked cases, every kind of illegal play, and the sheet's format."""
import shutil

import pytest
import yaml
from conftest import CASE_CATALOG, CASES, ROOT, changed
from schemas import assert_agree, schema_errors

MORE_CARDS = """game: revival
name: More
cards:
  - {name: Gift Day, type: field-event, effects: [impact +4, cost water -5]}
  - {name: Calm Day, type: field-event, effects: [bar disaster]}
  - {name: Plain Day, type: field-event, effects: [bar super-action]}
  - {name: Odd Day, type: field-event, text: Everybody sings.}
  - {name: Sled, type: resource, resource_type: transport, incomplete: true}
"""


@pytest.fixture
def resolve(steward):
    """Resolves a worked case after `edits`: {"GAME.PLAYER.KEY": value}, where None empties the place."""
    shutil.copytree(CASES / "decks", steward.folder / "decks")
    more = steward.write("more.yaml", MORE_CARDS)

    def run(case, edits=None, *options, exit=0, **top):
        sheet = {**yaml.safe_load((CASES / "sheets" / f"{case}.yaml").read_text()), **top}
        for where, value in (edits or {}).items():
            game, *player, key = where.split(".")
            node = sheet["games"][int(game) - 1]
            node = node["plays"][["Red", "Blue"].index(player[0])] if player else node
            node[key] = value
        run.text = yaml.safe_dump(sheet, sort_keys=False, allow_unicode=True)
        path = steward.write("sheets/sheet.yaml", run.text)
        return steward.json("match", "resolve", path, *CASE_CATALOG, "--catalog", more, *options, exit=exit)

    return run


def figures(result):
    keys = "top_row", "bottom_row", "impact", "resource_count", "resource_value"
    return [(*(tuple(side[key] for key in keys) for side in game["players"]), game["winner"], game["won_on"])
            for game in result["games"]]


def codes(result):
    return [found["code"] for found in result["diagnostics"]]


def test_the_basic_case(steward):
    result = steward.json("match", "resolve", CASES / "sheets/basic.yaml", *CASE_CATALOG)
    assert figures(result) == [((16, 13, 29, 5, 25), (8, 15, 23, 5, 19), "Red", "value"),
                               ((4, 13, 17, 2, 17), (4, 15, 19, 3, 10), "Blue", "count"),
                               ((16, 13, 29, 2, 6), (8, 15, 23, 2, 6), "Red", "impact")]
    assert (result["winner"], result["score"]) == ("Red", [2, 1, 0])
    assert result["games"][0]["players"][0]["working"] == {
        "top_row": "(3 + 5) × 2 = 16", "bottom_row": "3 + 5 + 5 = 13", "impact": "16 + 13 = 29"}
    assert codes(result) == ["no-deck"] + 4 * ["better-purchase"]


def test_the_competitive_case(steward):
    result = steward.json("match", "resolve", CASES / "sheets/competitive.yaml", *CASE_CATALOG)
    assert figures(result) == [((22, 6, 28, 4, 13), (14, 15, 29, 3, 18), "Red", "count"),
                               ((28, 13, 41, 2, 17), (6, 9, 15, 3, 10), "Blue", "count"),
                               ((8, 15, 23, 2, 5), (8, 15, 23, 2, 5), None, None)]
    assert (result["winner"], result["score"]) == (None, [1, 1, 1])
    assert result["games"][0]["players"][0]["wiped"] == ["Well"]


def versatile(resource, card="Any Water"):
    return {"card": card, "as": resource}


def change(action):
    return {"card": "Rain Day", "action": action}


# The case, the edits, the code, what the blamed line holds, and what the fix offers.
ILLEGAL = [
    ("basic", {"1.Red.character": None}, "missing-play", "River Delta", "Scout"),
    ("basic", {"1.Red.action": None}, "missing-play", "River Delta", "Car Wash"),
    ("basic", {"1.Blue.location": None}, "missing-play", "location: null", "Red could have handed over"),
    ("basic", {"1.Red.partner": "Rice"}, "wrong-type", "partner: Rice", "Clean Water Crew or Boat Builders"),
    ("basic", {"1.Red.partner": "River Doctor"}, "competitive-only", "River Doctor", "Boat Builders"),
    ("basic", {"1.Red.character": "Gold Singer"}, "competitive-only", "Gold Singer", "Baker"),
    ("basic", {"1.Red.booster": "Compass"}, "competitive-only", "Compass", "Scout"),
    ("basic", {"1.field_event": "Quiet Day"}, "competitive-only", "Quiet Day", "take it off"),
    ("basic", {"3.Red.location": "River Delta"}, "location-repeated", "River Delta", "Dry Valley"),
    ("basic", {"1.Red.partner": "Book Carriers"}, "partner-not-listed", "Book Carriers", "Boat Builders"),
    ("basic", {"1.Red.power_ups": ["Bucket"]}, "power-up-not-listed", "Bucket", "Lemons or Sugar"),
    ("basic", {"1.Red.power_ups": ["Sugar", "Sugar"]}, "power-up-repeated", "Sugar", "Lemons"),
    ("basic", {"1.Red.resources": ["Desks"]}, "resource-not-listed", "Desks", "Riverboat"),
    ("basic", {"1.Red.resources": ["Rice", "Rice"]}, "resource-repeated", "Rice", "Well"),
    ("basic", {"1.Red.resources": ["Well", "Riverboat"]}, "overspent", "Riverboat", "Rice"),
    ("basic", {"1.Red.resources": ["Bibels"]}, "unknown-card", "Bibels", "did you mean Bibles?"),
    ("basic", {"1.Red.power_ups": "Lemons, Sugar"}, "unknown-card", "Lemons", "brackets: [Lemons, Sugar]"),
    ("basic", {"1.Blue.resources": ["Pens", "Paper"]}, "unknown-card", "Pens", 'comma: "Pens, Paper"'),
    ("basic", {"1.Red.character": "none"}, "missing-play", "River Delta", "Scout"),
    ("competitive", {"1.field_event": "Calm Day"}, "barred", "Drought", "take it off"),
    ("competitive", {"1.Red.resources": ["Riverboat"]}, "not-in-deck", "Riverboat", "Any Water as Well"),
    ("competitive", {"1.Blue.location": "Harbour City"}, "not-in-deck", "Harbour City", "Dry Valley"),
    ("competitive", {"2.Red.retrieve": None}, "discarded", "Rice", "Bibles"),
    ("competitive", {"3.Red.action": "Fun Run"}, "discarded", "Fun Run", "Car Wash"),
    ("competitive", {"3.Blue.character": "Gold Singer"}, "second-metal", "Gold Singer", "Baker"),
    ("competitive", {"1.Blue.booster": "Compass"}, "booster-not-listed", "Compass", "Scout with Compass"),
    ("competitive", {"1.Red.partner": "Mountain Teacher"}, "location-not-listed", "Teacher", "River Doctor"),
    ("competitive", {"1.Blue.change_of_plans": "Rain Day"}, "no-replacement", "Rain Day", "with Coin Jar"),
    ("competitive", {"1.Blue.change_of_plans": change("Fun Run")}, "not-low-value", "Fun Run", "Coin Jar"),
    ("competitive", {"1.Red.change_of_plans": change("Car Wash")}, "not-low-value", "Car Wash", "Coin Jar"),
    ("competitive", {"2.Red.change_of_plans": change("Coin Jar")}, "protected-by-silver", "Rain Day", "take it"),
    ("competitive", {"1.Red.power_ups": ["Price Tags"]}, "power-up-not-listed", "Price Tags", "Bucket"),
    ("competitive", {"1.Red.resources": [versatile("Rice")]}, "versatile-mismatch", "Any Water", "as Well"),
    ("competitive", {"1.Red.resources": ["Any Water"]}, "versatile-mismatch", "Any Water", "as Well"),
    ("competitive", {"1.Red.resources": ["Well", versatile("Well")]}, "resource-repeated", "as: Well", "Rice"),
    ("competitive", {"1.Red.resources": [versatile("Well", "Rice")]}, "not-versatile", "Rice", "Well"),
    ("competitive", {"1.Red.disasters": ["Drought"]}, "overspent", "Drought", "take it off"),
    ("competitive", {"1.Blue.disasters": [{"card": "Drought", "wipes": "Rice"}]}, "wrong-target", "Rice", "Drought"),
    ("competitive", {"1.Red.disasters": [{"card": "Drought", "wipes": "Well"}],
                     "1.Blue.resources": ["Well"]}, "overspent", "Drought", "take it off"),
    ("competitive", {"1.Red.retrieve": "Rice"}, "not-gold", "retrieve", "take it off"),
    ("competitive", {"2.Red.retrieve": "Gold Singer"}, "not-retrievable", "retrieve", "Fun Run"),
    ("competitive", {"2.Red.retrieve": "River Delta"}, "not-retrievable", "retrieve", "Rice"),
    ("competitive", {"2.Red.retrieve": "Lemons"}, "not-discarded", "retrieve", "Desks"),
]


@pytest.mark.parametrize("case, edits, code, blamed, offered", ILLEGAL, ids=[row[2] for row in ILLEGAL])
def test_an_illegal_play_is_refused_at_its_line(resolve, case, edits, code, blamed, offered):
    error = resolve(case, edits, exit=1)["error"]
    assert error["code"] == code
    assert blamed in resolve.text.splitlines()[error["line"] - 1]
    assert offered in error["fix"]


def test_an_empty_place_may_say_so(resolve):
    edits = {"2.field_event": "none", "2.Red.partner": "None", "2.Red.booster": "-", "2.Red.disasters": "n/a"}
    assert figures(resolve("basic", edits)) == figures(resolve("basic"))


BOTH_DECKS = [{"name": name, "deck": "../decks/competitive.txt"} for name in ("Red", "Blue")]


def test_a_field_event_must_come_from_the_two_decks(resolve):
    error = resolve("competitive", {"1.field_event": "Gift Day"}, players=BOTH_DECKS, exit=1)["error"]
    assert (error["code"], error["fix"]) == ("not-in-stack", "it could have been Quiet Day")


def test_a_change_of_plans_needs_an_action_to_replace(resolve):
    edits = {"3.field_event": "Plain Day", "3.Blue.action": None, "3.Red.change_of_plans": change("Coin Jar")}
    assert resolve("competitive", edits, exit=1)["error"]["code"] == "nothing-to-replace"


def test_an_empty_place_that_an_unknown_deck_might_have_filled_is_a_question(resolve):
    edits = {"3.field_event": "Plain Day", "3.Blue.action": None, "3.Blue.power_ups": []}
    assert resolve("competitive", edits, exit=1)["error"]["code"] == "missing-play"
    assert "missing-play" in codes(resolve("competitive", edits, "--force"))


def test_a_match_has_three_games_at_most(resolve):
    games = yaml.safe_load((CASES / "sheets/basic.yaml").read_text())["games"]
    assert resolve("basic", games=games + games[:1], exit=1)["error"]["code"] == "too-many-games"


def first_games(count):
    sheet = yaml.safe_load((CASES / "sheets/basic.yaml").read_text())
    return {**sheet, "games": sheet["games"][:count]}


@pytest.mark.parametrize("games, options, finished, winner", [
    (1, "", False, None), (2, "", False, None), (3, "", True, "Red"),
    (1, "--at-time", True, "Red"), (2, "--at-time", True, None),
    (1, "--rule best-of=1", True, "Red"), (3, "--rule best-of=5", False, None)])
def test_only_a_finished_match_has_a_result(steward, games, options, finished, winner):
    words = "match", "resolve", steward.write("s.yaml", yaml.dump(first_games(games))), *CASE_CATALOG, *options.split()
    result = steward.json(*words)
    assert (result["finished"], result["winner"], "unfinished" in codes(result)) == (finished, winner, not finished)
    assert steward(*words).stdout.splitlines()[-1].startswith("The match is not finished") != finished


@pytest.mark.parametrize("system", ["swiss", "knockout"])
@pytest.mark.parametrize("games", [1, 2])
def test_an_unfinished_sheet_is_reported_only_at_time(steward, system, games):
    steward("event", "new", "Cup", "--system", system)
    steward("player", "add", "Red", "Blue")
    steward("pair")
    report = "report", 1, "--sheet", steward.write("s.yaml", yaml.dump(first_games(games))), *CASE_CATALOG
    before = steward.database_bytes()
    error = steward.json(*report, "--force", exit=1)["error"]
    assert error["code"] == "unfinished" and "--at-time" in error["fix"]
    assert steward.database_bytes() == before
    assert "at time" in steward(*report, "--at-time").stdout
    steward("event", "check")


def test_a_field_event_in_only_some_games_is_a_question(resolve):
    error = resolve("competitive", {"2.field_event": None}, exit=1)["error"]
    assert error["code"] == "no-field-event" and "game 2" in error["message"]
    assert resolve("competitive", {"2.field_event": None}, "--force")["score"] == [1, 1, 1]
    remarks = resolve("competitive", {f"{game}.field_event": None for game in (1, 2, 3)})["diagnostics"]
    assert [found["severity"] for found in remarks if found["code"] == "no-field-event"] == ["note"]


def test_that_question_stops_a_report_too(steward):
    steward("event", "new", "Cup", "--format", "competitive")
    steward("player", "add", "Red", "Blue")
    steward("pair")
    sheet = yaml.safe_load((CASES / "sheets/competitive.yaml").read_text())
    del sheet["games"][2]["field_event"], sheet["players"][0]["deck"]
    report = "report", 1, "--sheet", steward.write("s.yaml", yaml.dump(sheet)), *CASE_CATALOG
    assert steward.json(*report, exit=1)["error"]["code"] == "no-field-event"
    assert "1-1-1" in steward(*report, "--force").stdout


def test_no_field_event_is_missed_once_the_stack_is_used_up(steward):
    sheet = yaml.safe_load((ROOT / "tournaments/sheets/competitive.yaml").read_text())
    for player, game in zip(sheet["players"], sheet["games"]):
        cards = (ROOT / "tournaments/sheets" / player["deck"]).read_text().split("Field Events")[0]
        player["deck"] = steward.write(f"{player['name']}.txt", f"{cards}Field Events\n1 {game['field_event']}\n")
    del sheet["games"][2]["field_event"]
    for play in sheet["games"][2]["plays"]:
        play["resources"] = []
    result = steward.json("match", "resolve", steward.write("s.yaml", yaml.dump(sheet)), "--catalog", "sample")
    assert "no-field-event" not in codes(result)


def test_a_field_event_in_words_needs_an_adjustment(resolve):
    assert resolve("competitive", {"2.field_event": "Odd Day"}, exit=1)["error"]["code"] == "text-not-applied"
    assert "text-not-applied" in codes(resolve("competitive", {"2.field_event": "Odd Day"}, "--force"))
    judged = {"2.field_event": "Odd Day", "2.Red.adjustment": {"impact": 0, "reason": "both sang"}}
    assert "text-not-applied" not in codes(resolve("competitive", judged))


def test_a_disaster_comes_only_after_the_largest_purchase(resolve):
    """With 41 Impact, Red's deck can buy five Resources on High Plateau, for 35 at the least."""
    def bought(*resources):
        return {"2.Red.resources": list(resources), "2.Red.disasters": ["Drought"]}

    four = "Children's Bibles", "Bicycle", "12 Baskets", "Desks"
    error = resolve("competitive", bought(*four), exit=1)["error"]
    assert error["code"] == "held-back" and "4 of a possible 5" in error["message"]
    assert "Drought" in resolve.text.splitlines()[error["line"] - 1] and "--rule hold-back=true" in error["fix"]
    for result in (resolve("competitive", bought(*four, "Café Tent")),
                   resolve("competitive", bought(*four), "--rule", "hold-back=true"),
                   resolve("competitive", bought(*four), players=["Red", "Blue"])):
        assert result["games"][1]["players"][1]["wiped"] == ["Water Filter"]


def test_a_retrieved_card_is_for_the_next_game_only(resolve):
    edits = {"1.Red.character": "Gold Singer", "1.Red.booster": None, "1.Red.resources": ["Rice"],
             "1.Red.retrieve": "Rice", "2.Red.character": "Scout", "2.Red.retrieve": None}
    error = resolve("competitive", edits, exit=1)["error"]
    assert error["code"] == "discarded" and "game 3" in error["message"]


def test_field_events_and_adjustments_change_the_sums(resolve):
    edits = {"1.field_event": "Gift Day", "1.Red.adjustment": {"impact": -16, "reason": "late"},
             "3.Blue.adjustment": [{"impact": -99, "reason": "left"}], "3.Blue.resources": []}
    result = resolve("competitive", edits)
    assert figures(result)[0][:2] == ((22, 6, 16, 4, 13), (14, 15, 33, 3, 18))  # Red's purchase costs 16, not 25
    assert result["games"][2]["players"][1]["impact"] == 0
    edits["1.Red.adjustment"]["impact"] = -17
    assert resolve("competitive", edits, exit=1)["error"]["code"] == "overspent"


def test_house_rules(resolve):
    assert resolve("basic", {}, "--rule", "winner-by=value")["score"] == [3, 0, 0]
    assert resolve("competitive", {}, "--rule", "low-value-max=0", exit=1)["error"]["code"] == "not-low-value"

    def wiped(disaster, *options):
        edits = {"1.Red.resources": ["Rice", "Water Filter", "Well"], "1.Blue.disasters": [disaster]}
        return resolve("competitive", edits, *options)["games"][0]["players"][0]["wiped"]

    one = "--rule", "disaster-wipes=one"
    assert wiped("Drought") == ["Water Filter", "Well"]
    assert wiped("Drought", *one) == ["Well"]
    assert wiped({"card": "Drought", "wipes": "Water Filter"}, *one) == ["Water Filter"]


def test_remarks(resolve, steward):
    assert "idle-disaster" in codes(resolve("competitive", {"1.Blue.disasters": ["Washed-Out Road"]}))
    deck = steward.folder / "decks/competitive.txt"
    deck.write_text(deck.read_text().replace("2 Desks", "1 Desks"))
    assert "illegal-deck" in codes(resolve("competitive"))
    deck.write_text("Resources: 40\n")
    assert "unknown-deck" in codes(resolve("competitive", {"2.Red.retrieve": None}))


def test_what_cannot_be_read_exits_2(resolve, steward):
    assert resolve("basic", {"1.Red.resources": ["Sled"]}, exit=2)["error"]["code"] == "incomplete-card"
    error = resolve("basic", players=[{"name": "Red", "deck": "lost.txt"}, "Blue"], exit=2)["error"]
    assert "lost.txt" in error["message"] and "lost.txt" in resolve.text.splitlines()[error["line"] - 1]
    assert "called" in resolve("basic", players=["Red", "RED"], exit=2)["error"]["message"]
    assert steward.json("match", "resolve", CASES / "sheets/basic.yaml", exit=2)["error"]["code"] == "no-catalog"


@pytest.mark.parametrize("path", sorted((ROOT / "tournaments/sheets").glob("*.yaml")), ids=lambda path: path.name)
def test_the_sample_sheets_are_legal_with_their_decks(steward, path):
    result = steward.json("match", "resolve", path, "--catalog", "sample")
    assert set(codes(result)) <= {"better-purchase"} and result["invented_cards"]
    assert not schema_errors("sheet", path.read_text())


@pytest.mark.parametrize("old, new, valid", [
    ("", "", True),
    ("- name: Red", "- Red", True),
    ("power_ups: [Lemons, Sugar]", "power_ups: Lemons", True),
    ("partner: Boat Builders", "partner: ", True),
    ("character: Scout", "character: Scout, adjustment: {impact: 2, reason: kind}", True),
    ("resources: [Rice, Bibles,", "disasters: [{card: Drought, wipes: Well}], resources: [Rice, Bibles,", True),
    ("character: Scout", "character: Scout, adjustment: {impact: 2}", False),
    ("character: Scout", "character: Scout, adjustment: 2", False),
    ("character: Scout", "character: [Scout, Singer]", False),
    ("character: Scout", "booster: Compass", False),
    ("power_ups", "powers", False),
    ("[Rice, Bibles,", "[{as: Rice}, Bibles,", False),
    ("format: basic", "format: casual", False),
    ("format: basic", "", False),
    ("  - name: Blue\n", "", False),
    ("  - plays:\n", "  - plays:\n      - {}\n", False),
])
def test_the_schema_and_the_loader_agree(steward, old, new, valid):
    text = changed((CASES / "sheets/basic.yaml").read_text(), old, new)
    assert_agree(steward, "sheet", text, "match", "resolve", *CASE_CATALOG, valid=valid, accepted=(0, 1))
