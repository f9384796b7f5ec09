"""The catalog commands, through the real binary."""
import re

import pytest
import yaml
from conftest import CASES, ROOT, changed
from schemas import assert_agree, schema_errors

CATALOG = (CASES / "catalog.yaml").read_text()
SHAPE, MEANING = "shape", "meaning"  # a JSON Schema can see the first kind of fault, and not the second
SCOUT = "{name: Scout, type: character, value: 3,"


def check(steward, *texts, exit):
    names = [steward.write(f"cards{i}.yaml", text) for i, text in enumerate(texts)]
    return steward.json("catalog", "check", *names, exit=exit)


FAULTS = [
    (SHAPE, "missing-field", "value: 4}", "}", "add value"),
    (SHAPE, "missing-field", "Sugar, type: power-up", "Sugar", "has no type"),
    (SHAPE, "missing-field", "name: Quiet Day, ", "", "name is missing"),
    (SHAPE, "missing-field", "name: Worked cases\n", "", "name is missing"),
    (SHAPE, "missing-field", "game: revival\n", "", "names no game"),
    (SHAPE, "bad-value", "game: revival", "game: revivle", "did you mean revival?"),
    (SHAPE, "unknown-type", "Sugar, type: power-up", "Sugar, type: power-op", "did you mean power-up?"),
    (SHAPE, "unknown-key", "value: 12", "valeu: 12", "did you mean value?"),
    (SHAPE, "unknown-key", "cards:", "partail: true\ncards:", "did you mean partial?"),
    (SHAPE, "unknown-key", "name: Quiet Day", "name: Quiet, Day", "put quotes"),
    (SHAPE, "unknown-key", "Sugar, type: power-up", "Sugar, type: power-up, value: 5", "has no field"),
    (SHAPE, "out-of-range", "value: 12", "value: -1", "0 to 999"),
    (SHAPE, "bad-value", "value: 12", "value: twelve", "whole number"),
    (SHAPE, "bad-value", "value: 12", "value: [1, 2]", "one value"),
    (SHAPE, "bad-value", "bonus: 5", "bonus: 7", "5 or 10"),
    (SHAPE, "bad-value", "bonus: 5", "bonus: -5", "5 or 10"),
    (SHAPE, "bad-value", "metal: gold", "metal: bronze", "silver or gold"),
    (SHAPE, "bad-value", "[Well, Water Filter,", "[[Well], Water Filter,", "one value"),
    (SHAPE, "list-size", "[Well, Water Filter,", "[Well,", "exactly 6"),
    (SHAPE, "list-size", "[Running Shoes, Bucket,", "[Bucket,", "exactly 3"),
    (SHAPE, "duplicate-reference", "[Well, Water Filter,", "[Well, Well,", "twice"),
    (MEANING, "duplicate-key", "value: 12", "value: 12, value: 3", "already given"),
    (MEANING, "duplicate-name", "Quiet Day", "CAFE-TENT", "already names"),
    (MEANING, "duplicate-name", SCOUT, SCOUT + " aliases: [singer],", "already names"),
    (MEANING, "duplicate-id", "power-up}\n  - {name: Sugar", "power-up, id: 7}\n  - {id: 7, name: Sugar", "own id"),
    (MEANING, "unknown-card", "[Lemons, Sugar]", "[Lemons, Suger]", "did you mean Sugar?"),
    (MEANING, "wrong-type", "[Lemons, Sugar]", "[Lemons, Rice]", "whose type is resource"),
    (MEANING, "invisible-character", "name: Sugar", "name: Su\u200bgar", "<U+200B>"),
    (MEANING, "invisible-character", "[Lemons, Sugar]", "[Lemons, Su\u00adgar]", "<U+00AD>"),
    (MEANING, "invisible-character", "name: Quiet Day", 'name: "Quiet\\eDay"', "<U+001B>"),
    (MEANING, "bad-name", "name: Quiet Day", 'name: "--"', "not a name"),
    (MEANING, "resource-types", "12, resource_type: water", "12, resource_type: watr", "did you mean water?"),
    (MEANING, "unknown-effect", "field-event}", "field-event, effects: [rain]}", "impact +3"),
]


@pytest.mark.parametrize("kind, code, old, new, says", FAULTS, ids=[f"{f[1]}-{i}" for i, f in enumerate(FAULTS)])
def test_one_fault_gives_one_error(steward, kind, code, old, new, says):
    text = changed(CATALOG, old, new)
    report = check(steward, text, exit=1)
    [fault] = report["diagnostics"]
    assert (report["verdict"], fault["code"], fault["file"]) == ("invalid", code, "cards0.yaml")
    assert says in fault["message"] + fault["fix"] and fault["line"]
    assert bool(schema_errors("catalog", text)) == (kind == SHAPE)


@pytest.mark.parametrize("path", [CASES / "catalog.yaml", *sorted(ROOT.glob("decks/catalogs/*.yaml"))],
                         ids=lambda path: path.name)
def test_the_schema_and_the_loader_accept_the_samples(steward, path):
    assert_agree(steward, "catalog", path.read_text(), "catalog", "check", "--strict", valid=True)


def test_the_schema_in_the_repository_is_current(steward):
    assert steward("catalog", "schema").stdout == (ROOT / "schemas/catalog.schema.json").read_text(), \
        "run: steward catalog schema -o schemas/catalog.schema.json"


@pytest.mark.parametrize("card", ["partner", "power-up", "resource, value: 1, resource_type: food"])
def test_a_card_that_nothing_lists_can_never_be_played(steward, card):
    text = CATALOG + f"  - {{name: Spare, type: {card}}}\n"
    assert [one["code"] for one in check(steward, text, exit=0)["diagnostics"]] == ["never-playable"]
    steward("catalog", "check", "cards0.yaml", "--strict", exit=1)
    assert check(steward, "partial: true\n" + text, exit=0)["diagnostics"] == []


def test_cards_that_act_on_a_type_that_nobody_sells_get_a_warning(steward):
    text = CATALOG.replace("shelter", "food").replace("disaster, resource_type: water", "disaster, resource_type: air")
    text = text.replace("field-event}", "field-event, effects: [cost fire +1]}")
    assert [one["code"] for one in check(steward, text, exit=0)["diagnostics"]] == ["never-playable", "idle-effect"]


def test_references_reach_across_files(steward):
    sugar = "  - {name: Sugar, type: power-up}\n"
    rest, more = changed(CATALOG, sugar, ""), "game: revival\nname: More\ncards:\n" + sugar
    report = check(steward, rest, more, exit=0)
    assert (report["verdict"], report["files"], report["cards"]) == ("valid", 2, 44)
    assert check(steward, rest, more.replace("power-up", "partner"), exit=1)["diagnostics"][0]["code"] == "wrong-type"
    assert "cards0.yaml" in check(steward, CATALOG, more, exit=1)["diagnostics"][0]["message"]
    assert check(steward, "partial: true\n" + rest, exit=3)["verdict"] == "unchecked"
    steward("catalog", "check", "cards0.yaml", "--allow-unchecked")


def test_an_unreadable_file_does_not_hide_the_faults_of_another(steward):
    report = check(steward, "cards: [", changed(CATALOG, "value: 12", "value: x"), exit=2)
    assert [one["code"] for one in report["diagnostics"]] == ["yaml", "bad-value"]
    assert report["error"]["file"] == "cards0.yaml"


def test_finding_no_cards_is_an_error(steward):
    assert_agree(steward, "catalog", "game: revival\nname: None\ncards: []\n", "catalog", "check", valid=False)
    check(steward, "", exit=1)
    steward.write("folder/notes.txt", "")
    steward("catalog", "check", "folder", exit=2)
    steward("catalog", "check", exit=2)


def test_limits_name_the_file_and_the_limit(steward):
    for text, limit in [(CATALOG + "#" * 2**24, "16 MiB"), (changed(CATALOG, "Quiet Day", "a" * 201), "200"),
                        (changed(CATALOG, "[Scout]", "[" * 40 + "]" * 40), "32")]:
        done = steward("catalog", "check", steward.write("big.yaml", text), exit=2)
        assert "big.yaml" in done.stderr and limit in done.stderr


AWKWARD = """
game: revival
name: "Odd; cards, all"
partial: true
invented: true
cards:
  - {name: "Ready; Set", type: power-up, id: "007", aliases: ["Go, go"], text: "Two\\nlines, \\"quoted\\""}
  - {name: "=Sum", type: power-up, aliases: [none], set: "1.0"}
  - {name: "Salt, Pepper", type: power-up, aliases: []}
  - {name: "[Draft] A|B", type: power-up}
  - {name: Cook, type: action, value: 0, power_ups: ["Ready; Set", "=Sum", "[Draft] A|B"]}
  - {name: Season, type: action, value: 1, power_ups: ["Salt, Pepper"]}
  - {name: Shop, type: action, value: 1, power_ups: ["Not, Entered", Nor This]}
  - {name: Rest, type: action, value: 1, power_ups: []}
  - {name: Later, type: action, incomplete: true}
  - {name: "No", incomplete: true}
"""


def normal(text):
    def plain(value):
        if isinstance(value, dict):
            return {key: plain(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return plain(value[0]) if len(value) == 1 else [plain(inner) for inner in value]
        return str(value).strip()
    return plain(yaml.safe_load(text))


@pytest.mark.parametrize("text", [AWKWARD, CATALOG, *(p.read_text() for p in sorted(ROOT.glob("decks/catalogs/*")))],
                         ids=lambda text: yaml.safe_load(text)["name"])
def test_export_and_import_lose_nothing(steward, text):
    steward("catalog", "export", steward.write("in.yaml", text), "-o", "cards.csv")
    imported = steward("catalog", "import", "cards.csv", "--game", yaml.safe_load(text)["game"]).stdout
    assert normal(imported) == normal(text)
    assert schema_errors("catalog", imported) == []


def test_import_reads_a_spreadsheet_as_people_keep_it(steward):
    sheet = ("Our cards;;;;;\n\nCard Type;Card Name;Points;Power Ups;Power-Up 1;Owner\n"
             "Power Up;Pens, Paper;;;;Sam\npower-up;Café;-;n/a;;\n;;;;;\n"
             "Action;Draw;3,0;Pens, Paper, Café;;\nAction;Sip;2;;Café;\nAction;Rest;1;;;\n")
    done = steward("catalog", "import", steward.write("a.csv", sheet.encode("cp1252")), "--game", "revival")
    assert [(card["name"], card["value"], card["power_ups"]) for card in yaml.safe_load(done.stdout)["cards"][2:]] == [
        ("Draw", 3, ["Pens, Paper", "Café"]), ("Sip", 2, ["Café"]), ("Rest", 1, [])]
    assert "Our cards" in done.stderr and "Owner" in done.stderr


def test_import_tells_a_stack_from_stacks(steward):
    sheet = steward.write("a.csv", "Name,Type,Stack,Position,Of,Trivia green\nAda,Story,A,1,1,Who?\n")
    assert yaml.safe_load(steward("catalog", "import", sheet, "--game", "church-history").stdout)["cards"] == [
        {"name": "Ada", "type": "story", "stack": "A", "position": 1, "of": 1, "trivia": {"green": "Who?"}}]


def test_import_reports_every_faulty_row_and_writes_nothing(steward):
    sheet = steward.write("a.csv", "name,type,value,power_ups\nDraw,action,x,\n,partner,,\nSip,action,1,Tea\n")
    report = steward.json("catalog", "import", sheet, "--game", "revival", "-o", "out.yaml", exit=1)
    assert [one["line"] for one in report["error"]["diagnostics"]] == [2, 3, 4]
    assert not (steward.folder / "out.yaml").exists()


def test_learnt_cards_never_make_a_deck_legal(steward):
    typed = (CASES / "decks/basic-as-typed.txt").read_text().replace("12 Baskets", "1 12 Baskets")
    steward("catalog", "learn", steward.write("typed.txt", typed), CASES / "decks/competitive.txt", "-o", "out.yaml")
    learnt = (steward.folder / "out.yaml").read_text()
    types = {card["name"]: card.get("type") for card in yaml.safe_load(learnt)["cards"]}
    assert (types["12 Baskets"], types["Quiet Day"], types["Fun Run"]) == ("resource", "field-event", None)
    assert yaml.safe_load(learnt)["partial"] and schema_errors("catalog", learnt) == []
    steward("catalog", "check", "out.yaml", exit=3)
    for deck in ("basic-as-typed.txt", "competitive.txt"):
        steward("deck", "check", CASES / "decks" / deck, "--catalog", "out.yaml", exit=3)


def test_learn_keeps_what_is_known_and_warns_of_slips(steward):
    deck = steward.write("deck.txt", "Resources\n2 Well\nBicycel\nGoats\n")
    other = steward.write("other.txt", "Partner: Goats")
    done = steward("catalog", "learn", deck, other, "--catalog", CASES / "catalog.yaml")
    cards = yaml.safe_load(done.stdout)["cards"]
    assert cards[:-2] == yaml.safe_load(CATALOG)["cards"] and cards[-1]["name"] == "Goats"
    assert 'looks much like "Bicycle"' in done.stderr and "other.txt:1: warning: Goats" in done.stderr
    steward("catalog", "learn", CASES / "decks/basic-as-typed.txt", exit=1)


def test_show_finds_a_name_or_a_part_of_one(steward):
    def names(*words):
        return [card["name"] for card in steward.json("catalog", "show", *words)["cards"]]
    steward.env["STEWARD_CATALOG"] = str(CASES / "catalog.yaml")
    assert names("bibles") == ["Bibles"] and names("bible") == ["Bibles", "Children's Bibles"]
    assert names("--type", "legend") == ["Mountain Teacher"] and len(names()) == 44
    assert steward.json("catalog", "show", "cafe tent")["cards"] == [
        {"name": "Café Tent", "type": "resource", "game": "revival", "value": 9, "resource_type": "shelter",
         "listed_on": ["High Plateau", "Dry Valley"]}]
    assert "did you mean Bicycle?" in steward("catalog", "show", "Bicycel", exit=1).stderr


@pytest.mark.parametrize("words", [["check"], ["check", "--github"], ["check", "--sarif"], ["show"], ["export"]])
def test_invented_cards_are_always_marked(steward, words):
    done = steward("catalog", *words, "--catalog", "sample")
    assert "are invented" in done.stdout + done.stderr


def test_an_alias_that_clashes_with_a_later_name_is_one_fault(steward):
    result = check(steward, changed(CATALOG, "{name: Well,", "{name: Well, aliases: [Rice],"), exit=1)
    assert [found["code"] for found in result["diagnostics"]] == ["duplicate-name"]


def test_a_list_without_its_brackets_is_named(steward):
    result = check(steward, changed(CATALOG, "[Lemons, Sugar]", '"Lemons, Sugar"'), exit=1)
    assert "brackets: [Lemons, Sugar]" in result["diagnostics"][0]["fix"]


@pytest.mark.parametrize("text, exit", [
    (CATALOG, 0), ("partial: true\n" + changed(CATALOG, "  - {name: Riverboat", "#"), 0),
    (changed(CATALOG, "value: 12", "value: twelve"), 1)], ids=["sound", "partial", "faulty"])
def test_the_manuals_pre_commit_hook(steward, text, exit):
    config = re.search(r"```yaml\n(repos:.*?)```", (ROOT / "docs/cards.md").read_text(), re.S)[1]
    hook = yaml.safe_load(config)["repos"][0]["hooks"][0]
    assert re.search(hook["files"], steward.write("cards/revival.yaml", text))
    steward(*hook["entry"].split()[1:], exit=exit)


def test_import_passes_over_dashes_in_numbered_columns(steward):
    rows = "Name,Type,Value,Power-Up 1,Power-Up 2\nSale,Action,4,Flour,-\nFlour,Power-Up,-,n/a,-\n"
    made = steward("catalog", "import", steward.write("cards.csv", rows), "--game", "revival").stdout
    assert yaml.safe_load(made)["cards"] == [
        {"name": "Sale", "type": "action", "value": 4, "power_ups": ["Flour"]}, {"name": "Flour", "type": "power-up"}]
