"""`commission replay`, `odds`, `record` and `results`."""
import itertools

import pytest
import yaml
from conftest import ROOT, SAMPLE, changed
from schemas import assert_agree

LOGS = ROOT / "tournaments/commission"
WON = LOGS / "won-alone.yaml"


def replay(steward, log, *options, **more):
    return steward.json("commission", "replay", log, *SAMPLE, *options, **more)


@pytest.mark.parametrize("name, ending, last_round", [
    ("won-alone", "won", 4), ("won-together", "won", 4), ("lost-no-spirit", "no-spirit", 2),
    ("lost-out-of-time", "out-of-time", 7), ("by-hand", None, 2)])
def test_the_sample_games(steward, name, ending, last_round):
    log = LOGS / f"{name}.yaml"
    game = replay(steward, log)
    assert (game["ending"], game["round"]) == (ending, last_round)
    assert_agree(steward, "commission-log", log.read_text(), "commission", "replay", *SAMPLE, valid=True)
    assert max(map(len, steward("commission", "replay", log, "--reveal", *SAMPLE).stdout.splitlines())) <= 80


def test_round_zero_is_the_deal_of_setup(steward):
    dealt = steward.json("commission", "setup", "--players", 1, "--seed", 1, "--reveal", *SAMPLE)
    start = replay(steward, WON, "--round", 0, "--reveal")
    assert all(start[deck] == dealt[deck] for deck in ("events", "world", "blessings", "troubles"))
    assert replay(steward, WON, "--round", 0)["world"] == [None] * 16


def test_the_table_at_a_line(steward):
    line = 1 + next(n for n, text in enumerate(WON.read_text().splitlines()) if "outreach" in text)
    before, after = (replay(steward, WON, "--line", n) for n in (line - 1, line))
    assert (before["world_left"], after["world_left"]) == (16, 12)
    assert (after["phase"], after["cut_short"], after["churches"][0]["actions_left"]) == ("actions", True, 1)


@pytest.mark.parametrize("old, new, code, part", [
    ("reveal: 4", "reveal: 6", "illegal-move", "from 1 to 5"),
    ("reveal: 4", "reveal: 4, drawn: Baker", "wrong-card", "turns up Mule Driver"),
    ("play: Bread for All", "play: Bred for All", "unknown-card", "Bread for All"),
    (", choose: Beekeeper", "", "choice-needed", "Ambush"),
    ("result: won", "result: lost", "wrong-result", "the game is won")])
def test_a_fault_gets_its_line_and_rule(steward, old, new, code, part):
    text = WON.read_text()
    error = replay(steward, steward.write("log.yaml", changed(text, old, new)), exit=1)["error"]
    assert (error["code"], error["line"]) == (code, text[:text.index(old)].count("\n") + 1)
    assert part in error["message"] + error["fix"]


def test_a_trouble_that_needs_a_choice_must_be_written(steward):
    text = changed(WON.read_text(), "      - {resolve: Leaking Roof, choose: Arena Fighter}\n", "")
    assert "`resolve: Leaking Roof`" in replay(steward, steward.write("log.yaml", text), exit=1)["error"]["fix"]


@pytest.mark.parametrize("text", [
    "seed: 1", "players: 1", "players: 0\nseed: 1", "players: 1\nseed: -1", "players: 1\nseed: 1\ngame: revival",
    "players: 1\nseed: 1\nround: []", "players: 1\nseed: 1\nresult: drawn", "players: [{name: A, hand: B}]\nseed: 1",
    "players: 1\nseed: 1\ndecks: {blessings: 1, troubles: 1}", "players: 1\nseed: 1\nrounds: [{event: Fair Winds}]",
    *(f"players: 1\nseed: 1\nrounds: [{{actions: [{move}]}}]" for move in [
        "{}", "pray", "{prey: Cook}", "{pray: Cook, discern: Baker}", "{pray: Cook, reveal: 2}", "{outreach: Cook}",
        "{intercede: Cook}", "{send: Cook}", "{adjust: spirit +1}", "{talent: Cook, cost: gold}",
        "{rotate: Cook, drawn: Baker}", "{resolve: Grumbling, for: 1}", "{pray: Cook, blessings: many}"])])
def test_the_schema_and_the_loader_refuse_alike(steward, text):
    assert_agree(steward, "commission-log", text, "commission", "replay", *SAMPLE, valid=False, accepted=(0, 1))


def test_typed_odds_equal_brute_force(steward):
    world = [0, 0, 1, 2, 2, 3, 4, 5, 7]
    rows = steward.json("commission", "odds", "--faith", 12, "0,0", "1 2", *world[4:])["odds"]
    assert [row["reveal"] for row in rows] == [1, 2, 3, 4, 5]
    for row in rows:
        totals = [sum(hand) for hand in itertools.combinations(world, row["reveal"])]
        assert row["success"] == sum(total <= 12 for total in totals) / len(totals)
        assert row["troubles"] == sum(total // 6 for total in totals if total <= 12) / len(totals)


def test_odds_from_a_log_use_its_world_and_modifiers(steward):
    sample = yaml.safe_load((ROOT / "decks/catalogs/commission.yaml").read_text())
    cards = {card["name"]: card for card in sample["cards"]}
    market_day = ("--line", 20)
    world = [cards[name].get("resistance", 0) for name in replay(steward, WON, *market_day, "--reveal")["world"]]
    typed = steward.json("commission", "odds", "--faith", cards["Innkeeper"]["faith"], "--modifier", -2, *world)
    logged = steward.json("commission", "odds", "--member", "Innkeeper", "--log", WON, *market_day, *SAMPLE)
    assert logged["odds"] == typed["odds"]


@pytest.mark.parametrize("words", ["--faith 3", "1 2", "--faith 3 1 x", "--faith 3 -1", "--faith 3 1 --round 2"])
def test_bad_odds(steward, words):
    steward("commission", "odds", *words.split(), exit=2)


def record(steward, words, **options):
    return steward.json("commission", "record", *words.split(), **options)


def ranks(steward):
    return [(row["table"], row["rank"]) for row in steward.json("commission", "results")["results"]]


def test_tables_that_shared_a_deal_are_ranked(steward):
    for result in ("--lost --round 7 --spirit 9 --world-left 4", "--won --round 6 --spirit 3",
                   "--lost --round 3 --spirit 2 --world-left 1", "--won --round 6 --spirit 8",
                   "--won --round 5 --spirit 2", "--won --round 6 --spirit 8",
                   "--lost --round 5 --spirit 1 --world-left 1"):
        record(steward, "--players 2 --seed 7 --catalog sample " + result)
    for other in ("--seed 8", "--seed 7 --no-mature", "", "--force"):
        record(steward, f"--players 2 {other} --catalog sample --won --round 1 --spirit 9")
    assert ranks(steward) == [(5, 1), (4, 2), (6, 2), (2, 4), (7, 5), (3, 6), (1, 7),
                              (1, None), (1, None), (None, None), (None, None)]
    assert steward.json("commission", "results")["invented_cards"]
    assert len(steward("commission", "results", "--csv").stdout.splitlines()) == 12


def test_a_log_and_a_typed_result_share_their_deal(steward):
    logged = steward.json("commission", "record", "--log", WON, *SAMPLE)
    typed = record(steward, "--players Cy --seed 1 --catalog sample --won --round 3 --spirit 1")
    assert logged["deal"] == typed["deal"] == "34af3682fe1b0ff5"
    assert ranks(steward) == [(2, 1), (1, 2)]
    steward("commission", "record", "--log", LOGS / "by-hand.yaml", *SAMPLE, exit=1)


def test_repeats_corrections_and_undo(steward):
    game = "--players 1 --seed 7 --table 2 --won --round 6 --spirit "
    assert record(steward, game + "3")["change"] == "added"
    assert record(steward, game + "3")["change"] == "unchanged"
    assert record(steward, game + "4", exit=1)["error"]["code"] == "already-recorded"
    assert record(steward, game + "4 --correct")["change"] == "corrected"
    assert "won in round 6 with Spirit 4" in " ".join(steward("history").stdout.split())
    steward("undo")
    assert [row["spirit"] for row in steward.json("commission", "results")["results"]] == [3]


def test_the_same_players_do_not_get_a_second_table_for_one_deal(steward):
    game = "--seed 7 --won --round 6 --players "
    assert record(steward, game + "Ann,Ben --spirit 3")["table"] == 1
    assert record(steward, game + "ben,Ann --spirit 3")["change"] == "unchanged"
    assert record(steward, game + "Ann,Ben --spirit 4", exit=1)["error"]["code"] == "already-recorded"
    assert record(steward, game + "Ann,Ben --spirit 4 --correct")["change"] == "corrected"
    assert record(steward, game + "Ann,Cy --spirit 4")["table"] == 2
    assert ranks(steward) == [(1, 1), (2, 1)]


def test_a_record_starts_the_event_that_it_names(steward):
    for name in ("Spring", "Autumn", "Spring"):
        assert record(steward, f"--event {name} --players 1 --won --round 6 --spirit 3 --force")["event"] == name
    assert len(steward.json("commission", "results", "--event", "Spring")["results"]) == 2


def test_an_events_house_rules_hold(steward):
    steward("event", "new", "Club", "--rule", "location-side=standard")
    assert steward.json("commission", "setup", "--players", 2)["churches"][0]["side"] == "standard"
    assert record(steward, "--players 2 --won --round 6 --spirit 3")["side"] == "standard"


@pytest.mark.parametrize("words, exit", [
    ("--won --round 3 --spirit 0", 1), ("--won --round 3 --spirit 2 --world-left 1", 1),
    ("--lost --round 3 --spirit 2 --world-left 1", 1), ("--lost --round 7 --spirit 2 --world-left 99", 1),
    ("--won --round 8 --spirit 2", 2), ("--round 7 --spirit 2", 2)])
def test_a_bad_result_stores_nothing(steward, words, exit):
    record(steward, "--players 1 " + words, exit=exit)
    assert not (steward.folder / "steward.db").exists()
