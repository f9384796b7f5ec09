"""`saints setup`, `score`, `replay`, `record` and `results`."""
import pytest
import yaml
from conftest import ROOT, SAMPLE, changed
from schemas import assert_agree

CARDS = yaml.safe_load((ROOT / "decks/catalogs/church-history.yaml").read_text())["cards"]
SHEET = (ROOT / "tournaments/saints/score.yaml").read_text()
LOG = (ROOT / "tournaments/saints/game.yaml").read_text()


def revealed(steward, *words):
    return steward.json("saints", "setup", "--seed", 7, "--reveal", *words)


def points(result):
    return {player["name"]: player["points"] for player in result["players"]}


@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_deal_uses_every_card_once(steward, count):
    deal = revealed(steward, "--players", count, *SAMPLE)
    assert [len(player["hand"]) for player in deal["players"]] == [9] * count
    dealt = deal["deck"] + [card for player in deal["players"] for card in player["hand"]]
    assert sorted(dealt) == sorted(card["name"] for card in CARDS if card["type"] != "role")
    roles = [player["role"] for player in deal["players"]] + deal["tables"][0]["roles_set_aside"]
    assert sorted(roles) == sorted(card["name"] for card in CARDS if card["type"] == "role")


def test_a_seed_deals_the_same_for_ever_and_in_any_order_of_lines(steward):
    cards = [{"name": f"{stack}{i}", "type": "story", "stack": stack, "position": i, "of": 5}
             for stack in "ABCD" for i in range(1, 6)]
    cards += [{"name": name, "type": "role", "stacks": ["A"]} for name in "WXYZ"] + [{"name": "Q", "type": "artifact"}]
    for order in (cards, cards[::-1]):
        steward.write("cards.yaml", yaml.dump({"game": "church-history", "name": "Test", "cards": order}))
        deal = revealed(steward, "--players", 2, "--catalog", "cards.yaml")
        hands = [f"{player['role']}: {' '.join(player['hand'])}" for player in deal["players"]]
        assert [*hands, " ".join(deal["deck"])] == [
            "X: A1 A2 A3 A5 B1 B4 C2 C3 D1", "Y: A4 B2 B3 B5 C4 D2 D4 D5 Q", "D3 C5 C1"]
    assert "27 cards" in steward("saints", "setup", "--players", 3, "--catalog", "cards.yaml", exit=1).stderr


def test_choices_leave_the_cards_as_they_were(steward):
    drawn = revealed(steward, "Ann", "Ben", "Cy", *SAMPLE)
    chosen = revealed(steward, "Ann", "Ben", "Cy", "--role", "cy=the miller", "--role", "The Mason",
                      "--colour", "yellow", "--color", "Ben=RED", *SAMPLE)
    assert [player["role"] for player in chosen["players"]][::2] == ["The Mason", "The Miller"]
    assert [player["colour"] for player in chosen["players"]] == ["yellow", "red", "yellow"]
    assert chosen["deck"] == drawn["deck"]


def test_the_deck_stays_hidden(steward):
    top = next(card for card in revealed(steward, "--players", 2, *SAMPLE)["deck"] if card[-1].isdigit())
    setup = ("saints", "setup", "--players", 2, "--seed", 7, *SAMPLE)
    for form, secret in [(["--json"], top), ([], "from the top")]:
        assert secret not in steward(*setup, *form).stdout
        assert secret in steward(*setup, *form, "--reveal").stdout


def test_each_table_of_a_group_has_its_own_deal(steward):
    tables = revealed(steward, "--players", 10, *SAMPLE)["tables"]
    assert [len(table["players"]) for table in tables] == [4, 3, 3]
    assert tables[1]["deck"] != tables[2]["deck"]


@pytest.mark.parametrize("words, exit", [
    ([], 2), (["--players", 1], 2), (["Ann"], 2), (["Ann", "Ben", "Cy", "--players", 2], 2), (["Ann", "ann"], 1),
    (["Ann", "Ben", "--colour", "blue"], 2), (["Ann", "Ben", "--role", "Cy=The Mason"], 2),
    (["Ann", "Ben", "--role", "The Masn"], 1), (["Ann", "Ben", "--role", "The Mason", "--role", "the mason"], 1),
])
def test_a_wrong_setup_is_refused(steward, words, exit):
    assert "fix:" in steward("saints", "setup", *words, *SAMPLE, exit=exit).stderr


def test_a_sheet_scores_the_same_with_and_without_a_catalog(steward):
    by_name = changed(SHEET, "{name: The Scribe, stacks: [B, C], artifact: Quill}", "the scribe")
    for text, words in [(SHEET, ()), (SHEET, SAMPLE), (changed(by_name, "B 1/3", "Orchard 1"), SAMPLE),
                        (changed(SHEET, "B 1/3, B 2/3", "B 1⁄3, b⅔"), ())]:
        result = steward.json("saints", "score", "-", *words, stdin=text)
        assert (points(result), result["winners"]) == ({"Ann": 10, "Ben": 7}, ["Ann"])


@pytest.mark.parametrize("old, new, code", [
    ("e5", "e4", "held-twice"), ("B 2/3", "B 1/3", "held-twice"), ("[Lantern]", "[quill]", "held-twice"),
    ("B 2/3", "B 2/4", "unknown-card"), ("B 2/3", "B 4/3", "unknown-card"), ("B 2/3", "BB 2/3", "unknown-card"),
    ("d1/3", "d1", "bad-value"), ("[Lantern]", "2", "bad-value"), ("[Lantern]", "[G 1/2]", "wrong-type"),
    ("stacks: [B, C], ", "", "missing-field"), ("name: Ben", "name: ANN", "duplicate-player"),
    ("The Teacher", "The Scribe", "duplicate-role"),
])
def test_a_faulty_sheet_is_refused_at_its_line(steward, old, new, code):
    error = steward.json("saints", "score", "-", stdin=changed(SHEET, old, new), exit=None)["error"]
    assert error["code"] == code and error["line"]


def test_a_slip_in_the_name_of_a_roles_artifact_is_pointed_out(steward):
    result = steward.json("saints", "score", "-", stdin=changed(SHEET, "[Quill]", "[Quil]"))
    assert [found["code"] for found in result["diagnostics"]] == ["near-miss"]


def test_that_slip_is_a_question_where_one_point_could_change_the_winner(steward):
    hands = "saints", "score", "Ann=Quil", "Ben=Lantern", "--role", "Ann=B:Quill"
    assert steward.json(*hands, exit=1)["error"]["code"] == "near-miss"
    assert steward.json(*hands, "--force")["winners"] == ["Ann", "Ben"]


def test_the_players_may_agree_to_stop_once_the_deck_is_empty(steward):
    log = changed(LOG, "rules: {final-turns: 1}\n", "")
    assert not steward.json("saints", "replay", "-", stdin=log)["finished"]
    stopped = log + "stopped: true\n"
    result = steward.json("saints", "replay", "-", stdin=stopped)
    assert (result["ending"], result["winners"]) == ("agreed", ["Ann"])
    assert_agree(steward, "saints-log", stopped, "saints", "replay", valid=True)
    early = log[:log.index("  - player: Ben")] + "stopped: true\n"
    assert "3 cards in the deck" in steward("saints", "replay", "-", stdin=early, exit=1).stderr
    assert "final turns" in steward("saints", "replay", "-", "--rule", "final-turns=2", stdin=stopped, exit=1).stderr

    assert steward.json("saints", "record", steward.write("log.yaml", log), exit=1)["error"]["code"] == "not-over"
    assert "Ann wins" in steward("saints", "record", "log.yaml", "--force").stdout


def test_a_log_is_played_to_its_end(steward):
    result = steward.json("saints", "replay", "-", stdin=LOG)
    assert (result["ending"], points(result), result["winners"]) == ("final-turns", {"Ann": 14, "Ben": 13}, ["Ann"])
    longer = steward.json("saints", "replay", "-", "--rule", "final-turns=2", stdin=LOG)
    assert (longer["finished"], longer["to_move"], longer["winners"]) == (False, "Ann", [])


def test_a_log_may_deal_from_a_seed(steward):
    deal = revealed(steward, "Ann", "Ben", *SAMPLE)
    log = "seed: 7\nplayers: [Ann, Ben]\nturns: [{draw: right}, Ben]\n"
    ann, ben = steward.json("saints", "replay", "-", *SAMPLE, stdin=log)["players"]
    assert set(ann["hand"]) == {*deal["players"][0]["hand"], deal["deck"][0], deal["deck"][-1]}
    assert set(ben["hand"]) == {*deal["players"][1]["hand"], deal["deck"][1]}
    steward("saints", "replay", "-", stdin=log, exit=2)


@pytest.mark.parametrize("old, new, code, turn", [
    ("card: D 3/3", "card: E 3/5", "protected-stack", 5), ("from: Ben", "from: Ann", "not-held", 1),
    ("drew: E 5/5", "drew: E 4/5", "held-twice", 2), ("    drew: C 2/2\n", "", "missing-field", 1),
    ("player: Ben", "player: Ann", "out-of-turn", 2),
    ("draw: wrong", "draw: {card: A 4/4, answer: no}", "held-twice", 3),
    ("final-turns: 1", "final-turns: 0", "game-over", 5), ("deck: 4", "deck: 3", "empty-deck", 4),
    ("deck: 4", "deck: [E 5/5, C 2/2]", "wrong-card", 1),
])
def test_an_illegal_turn_is_named(steward, old, new, code, turn):
    error = steward.json("saints", "replay", "-", stdin=changed(LOG, old, new), exit=None)["error"]
    assert (error["code"], error["message"].split(":")[0]) == (code, f"turn {turn}")


def test_the_schemas_agree_with_the_loaders(steward):
    for name, command, text, faults in [
        ("saints-sheet", "score", SHEET, [("players", "player"), ("cards: d", "hand: d"), ("[B, C]", "[B, 7]"),
                                          ("- name: Ann", "- colour: red"),
                                          ("name: Ben", "name: Ben\n    colour: blue")]),
        ("saints-log", "replay", LOG, [("deck: 4", "deck: -1"), (", answer: right", ""), ("draw: wrong", "draw: maybe"),
                                       ("draw: wrong", "draw:"), ("drew: C 2/2", "drew: C 2/2\n    draw: right")]),
    ]:
        assert_agree(steward, name, text, "saints", command, valid=True)
        for old, new in faults:
            assert_agree(steward, name, changed(text, old, new), "saints", command, valid=False)


def test_scores_join_their_setup_and_can_be_undone(steward):
    steward("saints", "setup", "Ann", "Ben", "--record", "--seed", 7, *SAMPLE)
    steward("saints", "record", "ben=9", "Ann=9")
    steward("saints", "record", steward.write("sheet.yaml", SHEET))
    steward("saints", "record", steward.write("log.yaml", LOG))
    results = steward.json("saints", "results")
    assert [(game["seed"], game["winners"]) for game in results["games"]] == [
        (7, ["Ann", "Ben"]), (None, ["Ann"]), (None, ["Ann"])]
    assert [list(row.values())[:7] for row in results["standings"]] == [
        [1, "Ann", 3, 3, 33, 14, 0], [2, "Ben", 3, 1, 29, 13, 2]]
    assert results["invented_cards"]
    assert "SAINTS game 1: Ann 9, Ben 9" in steward("history").stdout
    for _ in range(3):
        steward("undo")
    results = steward.json("saints", "results")
    assert results["standings"] == [] and results["games"][0]["players"][0]["dealt"].count(",") == 8


def test_a_refused_record_stores_nothing_and_a_repeated_one_asks(steward):
    steward("saints", "record", "Ann=1", exit=1)
    steward("saints", "record", "Ann=1", "Ben", exit=2)
    steward("saints", "record", steward.write("log.yaml", LOG), "--rule", "final-turns=2", exit=1)
    assert not (steward.folder / "steward.db").exists()
    steward("saints", "record", "Ann=1", "Ben=2")
    assert "same players and result" in steward("saints", "record", "Ben=2", "Ann=1", exit=1).stderr


def test_the_events_house_rules_apply(steward):
    steward("event", "new", "Camp", "--rule", "final-turns=1")
    assert steward.json("saints", "replay", "-", stdin=changed(LOG, "rules: {final-turns: 1}", ""))["finished"]
    steward("saints", "record", steward.write("log.yaml", LOG), "--event", "Another")
    assert len(steward.json("saints", "results", "--event", "Another")["games"]) == 1


@pytest.mark.parametrize("remark", ["thanks", "Thank you", "Ann wins", "Good game!"])
def test_a_remark_among_the_cards_is_asked_about(steward, remark):
    typed = ["saints", "score", f"Ann=E4/5, Lantren, {remark}"]
    error = steward.json(*typed, exit=1)["error"]
    assert error["code"] == "not-a-card" and remark in error["message"] and "Lantren" not in error["message"]
    steward(*typed, "--force")
    steward("saints", "score", "Ann=E4/5, quill", "--role", "B:quill")
