"""`deck check` and `deck template`, through the real binary."""
import json

import pytest
from conftest import FIXTURES
from schemas import assert_agree

CASES = FIXTURES / "cases/decks"
CATALOG = ("--catalog", FIXTURES / "cases/catalog.yaml")
BASIC = (CASES / "basic.txt").read_text()
AS_TYPED = (CASES / "basic-as-typed.txt").read_text()


def result(steward, *words, **options):
    [only] = steward.json("deck", "check", *words, **options)["results"]
    return only


def errors(checked):
    return [one for one in checked["diagnostics"] if one["severity"] == "error"]


@pytest.mark.parametrize("name", ["basic.txt", "competitive.txt"])
def test_the_worked_decks_are_legal(steward, name):
    checked = result(steward, CASES / name, *CATALOG)
    assert (checked["verdict"], checked["diagnostics"]) == ("legal", [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_as_typed_has_the_cards_of_the_clean_one(steward, encoding):
    typed = steward.write("typed.txt", AS_TYPED.lstrip("\ufeff").replace("\n", "\r\n").encode(encoding))
    clean = result(steward, CASES / "basic.txt", *CATALOG)
    assert result(steward, typed, *CATALOG, "--encoding", "cp1252")["cards"] == clean["cards"]


def test_without_a_catalog_a_numbered_name_is_questioned(steward):
    [error] = errors(result(steward, CASES / "basic-as-typed.txt", exit=1))
    assert "line 32" in error["message"] and "line 23" in error["message"] and "`1 12 Baskets`" in error["fix"]
    mended = AS_TYPED.replace("12 Baskets", "1 12 Baskets")
    assert "names and Power-Ups were not checked" in steward("deck", "check", "-", stdin=mended, exit=3).stdout


def test_bare_counts_are_checked_as_far_as_they_go(steward):
    counts = CASES / "basic-counts-only.txt"
    assert result(steward, counts, exit=3)["verdict"] == "unchecked"
    assert result(steward, counts, *CATALOG, exit=3)["verdict"] == "unchecked"
    assert result(steward, counts, "--allow-unchecked")["verdict"] == "unchecked"
    short = counts.read_text().replace("19", "18")
    assert "29 cards: add 1 Resource" in steward("deck", "check", "-", "--allow-unchecked", stdin=short, exit=1).stdout


def test_three_faults_give_three_errors(steward):
    found = errors(result(steward, CASES / "basic-three-faults.txt", *CATALOG, exit=1))
    assert [(one["code"], one["line"]) for one in found] == [
        ("duplicate-location", 4), ("missing-power-up", 10), ("unknown-card", 16)]
    assert "lines 2 and 4" in found[0]["message"] and found[2]["fix"] == "did you mean Bicycle?"


def test_the_flag_outranks_the_format_line(steward):
    checked = result(steward, CASES / "basic.txt", *CATALOG, "--format", "competitive", exit=1)
    assert checked["format"] == "competitive" and "the list says Basic" in str(checked["diagnostics"])


def test_each_file_of_a_folder_gets_its_own_result_and_the_worst_sets_the_exit(steward):
    for name, content, exit in [("a.txt", BASIC, 0), ("b.txt", (CASES / "basic-counts-only.txt").read_text(), 3),
                                ("c/c.csv", "Well,2", 1), ("d.xlsx", b"PK\x03\x04", 2)]:
        steward.write(f"in/{name}", content)
        report = steward.json("deck", "check", "in", *CATALOG, exit=exit)
    assert [one["verdict"] for one in report["results"]] == ["legal", "unchecked", "illegal", "unreadable"]
    assert report["error"]["code"] == "bad-workbook"
    done = steward("deck", "check", "in", *CATALOG, exit=2)
    assert done.stdout.endswith("4 deck lists: 1 legal, 1 illegal, 1 unchecked, 1 unreadable\n"
                                "To correct: in/c/c.csv, in/d.xlsx\n")
    assert "in/d.xlsx" in done.stderr and "CSV" in done.stderr
    assert "in/a.txt,,basic,30,legal,0,0" in steward("deck", "check", "in", *CATALOG, "--csv", exit=2).stdout


def test_nothing_to_check_is_no_success(steward):
    steward.write("in/README.md", "")
    assert "holds no file" in steward("deck", "check", "in", exit=2).stderr
    assert "no cards" in steward("deck", "check", steward.write("empty.txt", ""), exit=1).stdout
    assert "missing.txt" in steward("deck", "check", "missing.txt", exit=2).stderr


def test_a_list_past_the_size_limit_is_not_read(steward):
    padded = BASIC + "#" * (2**20 - len(BASIC.encode()))
    steward("deck", "check", steward.write("full.txt", padded), *CATALOG)
    done = steward("deck", "check", steward.write("big.txt", padded + "#"), *CATALOG, exit=2)
    assert "big.txt" in done.stderr and "1 MiB" in done.stderr


def test_strict_fails_on_a_warning(steward):
    spare = steward.write("spare.txt", BASIC.replace("Desks", "Bucket"))
    steward("deck", "check", spare, *CATALOG)
    assert "--strict" in steward("deck", "check", spare, *CATALOG, "--strict", exit=1).stderr


def test_github_annotations_keep_to_one_line_each(steward):
    name = steward.write("a,b.txt", BASIC.replace("Desks", "100% Desk"))
    assert steward("deck", "check", name, *CATALOG, "--github", exit=1).stdout.splitlines()[0].startswith(
        '::error file=a%2Cb.txt,line=23,title=unknown-card::there is no card called "100%25 Desk"%0Afix: ')


def test_sarif_gives_each_fault_its_rule_and_place(steward):
    name = steward.write("my deck.txt", BASIC.replace("Desks", "Desk"))
    log = json.loads(steward("deck", "check", name, *CATALOG, "--sarif", exit=1).stdout)
    [run] = log["runs"]
    [fault] = run["results"]
    assert (log["version"], fault["level"]) == ("2.1.0", "error")
    assert [rule["id"] for rule in run["tool"]["driver"]["rules"]] == [fault["ruleId"]]
    assert fault["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20deck.txt"}, "region": {"startLine": 23}}
    steward("deck", "check", name, "--sarif", "--github", exit=2)


@pytest.mark.parametrize("format", ["basic", "competitive"])
def test_a_filled_in_template_gives_every_card_its_type(steward, format):
    template = steward("deck", "template", "--format", format).stdout
    fill = {"Locations": "A\nB\nC", "Characters": "3 D", "Partners": "3 E", "Power-Ups": "2 G",
            "Actions": "F" if format == "basic" else "3 F", "Resources": "18 H" if format == "basic" else "26 H",
            "Field Events": "5 I"}
    filled = "".join(line + "\n" + "".join(cards + "\n" for heading, cards in fill.items() if line.startswith(heading))
                     for line in template.splitlines())
    checked = result(steward, "-", stdin=filled, exit=3)
    assert checked["format"] == format and len(checked["diagnostics"]) == 1


@pytest.mark.parametrize("text, valid", [
    ("format: basic\nname: Mine\ncards: [2 Well, {Rice: 2}, {name: Desks, count: 1, type: resource}]", True),
    ("cards: {Well: 2}\nfield_events: [Quiet Day]", True),
    ("locations: 3\npower_ups: [Sugar]\nversatiles: Any Water", True),
    ("format: modern\ncards: [Well]", False),
    ("fromat: basic\ncards: [Well]", False),
    ("cards: {Well: 1000}", False),
    ("cards: {Well: -1}", False),
    ("cards: {Well: 1.5}", False),
    ("cards: {Well: two}", False),
    ("cards: [{name: Well, cuont: 2}]", False),
    ("cards: [{name: Well, type: weapon}]", False),
    ("cards: [{name: [Well]}]", False),
    (f"cards: [{{name: {'a' * 201}}}]", False),
], ids=lambda value: str(value)[:30])
def test_the_schema_and_the_loader_agree(steward, text, valid):
    assert_agree(steward, "deck", text, "deck", "check", valid=valid, accepted=(0, 1, 3))


def test_the_house_rules_of_a_named_event_apply(steward):
    words = (CASES / "basic.txt", *CATALOG, "--event", "Club")
    steward("deck", "check", *words, exit=2)
    steward("event", "new", "Club", "--rule", "deck-size=31", "--seed", 1)
    assert [one["code"] for one in errors(result(steward, *words, exit=1))] == ["deck-size"]
    assert result(steward, *words, "--rule", "deck-size=30")["verdict"] == "legal"
    steward("event", "finish")
    assert result(steward, CASES / "basic.txt", *CATALOG)["verdict"] == "legal"
    assert "31 cards" in steward("deck", "template", "--event", "Club").stdout


def test_a_faulty_catalog_is_reported_in_the_forms_for_ci(steward):
    catalog = steward.write("cards.yaml", "game: revival\nname: Ours\ncards:\n  - {name: Well, type: wel}\n")
    words = ("deck", "check", CASES / "basic.txt", "--catalog", catalog)
    assert "::error file=cards.yaml,line=4,title=unknown-type::" in steward(*words, "--github", exit=1).stdout
    [run] = json.loads(steward(*words, "--sarif", exit=1).stdout)["runs"]
    assert [one["ruleId"] for one in run["results"]] == ["unknown-type", "faulty-catalog"]


def test_a_template_keeps_each_list_that_it_replaces(steward):
    for typed in (BASIC, AS_TYPED):
        steward.write("mine.txt", typed)
        assert "now in mine.txt.old" in steward("deck", "template", "-o", "mine.txt").stderr
    assert steward("deck", "template", "-o", "mine.txt").stderr == ""
    kept = {path.name: path.read_text() for path in steward.folder.iterdir()}
    assert kept == {"mine.txt": steward("deck", "template").stdout, "mine.txt.old": BASIC, "mine.txt.old2": AS_TYPED}
