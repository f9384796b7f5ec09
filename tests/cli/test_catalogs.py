"""`catalog check`, `show` and `schema`, and which catalog a command takes."""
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


def test_show_finds_a_name_or_a_part_of_one(steward):
    def names(*words):
        return [card["name"] for card in steward.json("catalog", "show", *words)["cards"]]
    steward.env["STEWARD_CATALOG"] = str(CASES / "catalog.yaml")
    assert names("bibles") == ["Bibles"] and names("bible") == ["Bibles", "Children's Bibles"]
    assert names("--type", "legend") == ["Mountain Teacher"] and len(names()) == 44
    assert steward.json("catalog", "show", "cafe tent")["cards"] == [
        {"name": "Café Tent", "type": "resource", "game": "revival", "value": 9, "resource_type": "shelter",
         "listed_on": ["High Plateau", "Dry Valley"], "reprints": [], "restrictions": []}]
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
    assert hook["always_run"]  # also when a commit only deletes a file
    steward.write("cards/revival.yaml", text)
    steward(*hook["entry"].split()[1:], exit=exit)


@pytest.mark.parametrize("words, other_game", [
    (["saints", "score", ROOT / "tournaments/saints/score.yaml"], "revival"),
    (["saints", "setup", "--players", 2], "commission"),
    (["commission", "setup", "--players", 2], "church-history"),
    (["deck", "check", "--allow-unchecked", sorted((ROOT / "decks/basic").iterdir())[0]], "commission"),
])
def test_a_standing_catalog_of_another_game_counts_as_none(steward, words, other_game):
    other = ROOT / f"decks/catalogs/{other_game}.yaml"
    without = steward.json(*words)
    assert steward.json(*words, "--catalog", other, exit=2)["error"]["code"] == "no-catalog"
    steward.env["STEWARD_CATALOG"] = str(other)
    assert steward.json(*words) == without
    steward.env["STEWARD_CATALOG"] = "absent.yaml"
    steward(*words, exit=2)
