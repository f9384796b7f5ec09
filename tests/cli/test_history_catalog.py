"""The checks that only Church History Cards need."""
import pytest
from conftest import ROOT

SAMPLE = ROOT / "decks/catalogs/church-history.yaml"
ONE = "{name: One, type: story, stack: B, position: 1, of: 2}"
TWO = "{name: Two, type: story, stack: b, position: 2, of: 2}"


def catalog(steward, *cards, partial=False):
    head = f"game: church-history\nname: Test\npartial: {partial}\ncards:\n"
    return steward.write("cards.yaml", head + "".join(f"  - {card}\n" for card in cards))


def findings(steward, path, exit):
    diagnostics = steward.json("catalog", "check", path, exit=exit)["diagnostics"]
    return [(found["code"], found["line"]) for found in diagnostics]


def test_the_sample_is_sound_and_keeps_the_printed_sizes(steward):
    assert steward.json("catalog", "check", "--strict", SAMPLE)["diagnostics"] == []
    deal = steward.json("timeline", "deal", "--catalog", "sample")
    assert deal["invented_cards"]
    assert {"B3", "C2", "D3", "E5", "R5"} <= set(deal["stacks"].split())
    assert "".join(stack[0] for stack in deal["stacks"].split()) == "ABCDEFGHIJKLMNOPQR"


@pytest.mark.parametrize("cards, code, line", [
    ([ONE], "stack-gap", 5),
    ([ONE, TWO.replace("position: 2", "position: 1")], "stack-clash", 6),
    ([ONE.replace("of: 2", "of: 3"), TWO, TWO.replace("Two", "Three").replace("2, of", "1, of")], "stack-clash", 5),
    ([ONE, TWO.replace("position: 2", "position: 3")], "unplayable-card", 6),
    ([ONE, TWO.replace("stack: b", "stack: BB")], "bad-value", 6),
    ([ONE, TWO.replace(", of: 2", "")], "missing-field", 6),
    ([ONE, TWO, "{name: Scribe, type: role, stacks: [B, C]}"], "unknown-stack", 7),
    ([ONE, TWO, "{name: Scribe, type: role, stacks: [B, b]}"], "duplicate-reference", 7),
    ([ONE, TWO, "{name: Scribe, type: role, stacks: [7]}"], "bad-value", 7),
])
def test_one_fault_is_one_error(steward, cards, code, line):
    found = steward.json("catalog", "check", catalog(steward, *cards), exit=1)["diagnostics"]
    assert [(error["code"], error["line"]) for error in found if error["severity"] == "error"] == [(code, line)]


@pytest.mark.parametrize("cards, code", [
    ([ONE, TWO, "{name: Quill, type: artifact}"], "unplayable-card"),
    ([ONE, TWO.replace("Two", "B 1/2")], "misleading-name"),
    ([ONE.replace("}", ", set: X}"), TWO.replace("}", ", set: Y}")], "split-stack"),
])
def test_warnings_fail_a_strict_check(steward, cards, code):
    assert [found for found, _ in findings(steward, catalog(steward, *cards), 0)] == [code]
    steward("catalog", "check", "--strict", "cards.yaml", exit=1)


def test_a_partial_catalog_may_have_gaps_but_no_clashes(steward):
    path = catalog(steward, ONE, "{name: Scribe, type: role, stacks: [C]}", partial=True)
    assert len(findings(steward, path, 3)) == 2
    deal = steward.json("timeline", "deal", "--catalog", path, "--seed", 1)
    assert sorted(deal["tableau"][0] + deal["stock"]) == ["B 2/2", "One"]
    assert findings(steward, catalog(steward, ONE, ONE.replace("One", "Uno"), partial=True), 1) == [("stack-clash", 6)]
