"""`match play`, the questions of `match score`, and Competitive decks and their crib cards."""
import re
import subprocess

import pytest
from conftest import BINARY, CASES, ROOT, SAMPLE, posix_only
from terminal import Conversation

BOX = ("--catalog", CASES / "faults/box.yaml")
BOOK = CASES / "faults/by-the-book.txt"
DECKS = ROOT / "decks"


def lines(*answers):
    return "".join(f"{answer}\n" for answer in answers)


@pytest.mark.parametrize("options", [
    (), ("--format", "competitive"), (DECKS / "basic/first-deck.txt",),
    (DECKS / "competitive/heroes.txt", "--against", DECKS / "competitive/storm-front.txt")])
def test_a_match_is_played_to_its_end_and_repeats_with_its_seed(steward, options):
    play = ("match", "play", *options, *SAMPLE, "--seed", 4)
    played = steward.json(*play, stdin="1\n" * 200)
    assert played["finished"] and len(played["games"]) == sum(played["score"]) == 3
    assert steward.json(*play, stdin="hint\nbanana\n99\n\n1\n" * 200) == played


def follow_the_hints(steward, *options):
    play = subprocess.Popen([BINARY, "match", "play", *map(str, options)], cwd=steward.folder, env=steward.env,
                            stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    said = ""
    play.stdin.write("hint\n")
    play.stdin.flush()
    for line in play.stdout:
        said += line
        if hint := re.match(r"Hint: choose (\d+)", line):
            play.stdin.write(f"{hint[1]}\nhint\n")
            play.stdin.flush()
    assert play.wait() == 0
    return said


@posix_only("holds a conversation through pipes")
def test_the_hints_give_best_play_in_basic(steward):
    said = follow_the_hints(steward, DECKS / "basic/bargains.txt", *SAMPLE, "--seed", 1)
    plan = steward.json("deck", "plan", DECKS / "basic/bargains.txt", *SAMPLE)["locations"]
    best = {place["name"]: f"{place['resource_count']} worth {place['resource_value']}" for place in plan}
    hauls = re.findall(r"Player on (.*)\n(?:  .*\n)*?  Resources +(\d+ worth \d+)", said)
    assert len(hauls) == 3 and all(best[place] == haul for place, haul in hauls)
    assert "the most Resources win" in " ".join(said.split())


@posix_only("holds a conversation through pipes")
@pytest.mark.parametrize("seed", range(6))
def test_every_hint_is_a_legal_choice_in_competitive(steward, seed):
    said = follow_the_hints(steward, DECKS / "competitive/storm-front.txt", *SAMPLE, "--seed", seed)
    assert "is not a choice" not in said and said.count("Games won") == 3


@pytest.mark.parametrize("typed", ["1\nquit\n1\n", "1\n"])
def test_a_match_that_is_stopped_has_no_winner(steward, typed):
    played = steward.json("match", "play", *SAMPLE, stdin=typed)
    assert (played["finished"], played["winner"], played["games"]) == (False, None, [])


def test_an_illegal_deck_or_too_few_cards_cannot_be_played(steward):
    assert steward.json("match", "play", steward.write("d.txt", "5 Boots"), *SAMPLE, exit=1)["error"]["code"] == \
        "illegal-deck"
    few = steward.write("few.yaml", "game: revival\nname: Few\ncards: [{name: Swap, type: change-of-plans}]")
    assert steward.json("match", "play", "--catalog", few, exit=1)["error"]["code"] == "no-legal-deck"


START = ("Ann", "Ben", "c")
# A Field Event, a Booster, a Legend, a listed Partner, a Change of Plans, a Versatile card and two Disasters.
BUSY_GAME = ("+2", 3, "y", 10, "", 4, "", "y", "y", 9, 1, 1, 6, "", 2, "2 3 v6 9", "3 4 5 8", 1, 4, 1, 2)


def test_a_busy_competitive_game_is_scored_in_under_80_keys(steward):
    typed = lines(*START, *BUSY_GAME)
    assert len(typed) <= 80
    game = steward.json("match", "score", stdin=typed)["games"][0]
    assert [(side["impact"], side["resource_count"], side["resource_value"]) for side in game["players"]] == \
        [((3 + 3 + 10) * 2 + 1 + 5 + 2, 3, 18), ((4 + 5) * 2 + 6 + 10 + 2, 3, 16)]
    assert (game["winner"], game["won_on"]) == ("Ann", "value")


def basic_game(first, second):
    return (5, "", 5, "", 5, 1, 5, 1, first, second)


def test_the_score_is_kept_over_three_games_and_an_answer_can_be_taken_back(steward):
    typed = lines("Ann", "Ben", "b", *basic_game("1 2", 1), "back", "1 2 3", *basic_game(4, ""), *basic_game(1, 2))
    scored = steward.json("match", "score", stdin=typed)
    assert (scored["winner"], scored["score"]) == ("Ben", [1, 2, 0])


def test_field_events_change_values_and_costs(steward):
    typed = lines(*START, "character +2, action -9, power-up +1, cost", 3, "", "y", "", 1, "", "", 4, "", 2, 1, "", 0,
                  "12 14", 22, "", "", "")
    first = steward.json("match", "score", stdin=typed)["games"][0]["players"][0]
    assert (first["impact"], first["resource_value"]) == ((3 + 2) * 2 + 0 + 12, 26)


@pytest.mark.parametrize("typed, code", [
    (("Ann", "Ben", "b", *basic_game("9 9", 1)), "overspent"),
    ((*START, *BUSY_GAME[:-2], 4), "overspent"),
    ((*START, *BUSY_GAME[:-1], 6), "wrong-target"),
    ((*START, *BUSY_GAME[:-1], 7), "wrong-target"),
    (("Ann", "Ben", "b", "three"), "bad-value")])
def test_a_piped_answer_that_is_refused_stops_the_scoring(steward, typed, code):
    assert steward.json("match", "score", stdin=lines(*typed), exit=None)["error"]["code"] == code


@posix_only("needs a pseudo-terminal")
def test_at_a_terminal_overspending_is_asked_again(steward):
    with Conversation(steward, "match", "score", "--name", "Ann", "--vs-name", "Ben", "--format", "basic") as talk:
        talk.type(lines(*basic_game("9 9", 1)[:-1]))
        talk.until("cost 18, and the Impact is only 15")
        talk.type(lines(9, 1, "quit"))
        talk.until("Games won: Ann 1, Ben 0.")
        assert talk.exit_code() == 0


def test_a_purchase_that_was_laid_is_judged_as_it_is(steward):
    ann = ("match", "score", "--character", 3, "--partner", "--action", 5, "--power-ups", 1)
    ben = ("--vs-character", 9, "--vs-action", 9, "--vs-bought", "1,2")
    assert steward.json(*ann, "--bought", "9,9", *ben, exit=1)["error"]["code"] == "overspent"
    assert steward.json(*ann, "--resources", "1,2,9", "--bought", 9, *ben)["winner"] == "Opponent"
    assert steward.json(*ann, "--bought", 0)["players"][0]["resource_count"] == 0
    assert steward.json(*ann, "--resources", "1,2", "--bought", 9, exit=1)["error"]["code"] == "not-in-deck"
    held_back = (*ann, "--resources", "1,2", "--bought", 1, "--disasters", 1)
    assert steward.json(*held_back, exit=1)["error"]["code"] == "held-back"
    steward(*held_back, "--rule", "hold-back=true")


def test_a_built_deck_beats_the_rulebooks_and_claims_only_what_was_shown(steward):
    built = steward.json("deck", "build", "--format", "competitive", *BOX, "--collection", CASES / "faults/box.txt",
                         "--seed", 1, "-o", "built.txt")
    steward("deck", "check", "built.txt", *BOX, "--strict")
    odds = steward.json("match", "odds", "built.txt", BOOK, *BOX, "--matches", 500, "--seed", 1)
    assert odds["win"] >= 0.5 and built["worst"] <= odds["win"]
    answer = steward.write("answer.txt", "".join(f"{card['count']} {card['name']}\n" for card in built["answer"]))
    odds = steward.json("match", "odds", "built.txt", answer, *BOX, "--matches", 500, "--seed", 2)
    assert built["worst"] == pytest.approx(odds["win"] + odds["draw"] / 2, abs=0.1)


def test_a_built_deck_holds_its_boosters_even_where_they_are_optional(steward):
    options = (*SAMPLE, "--rule", "boosters=optional")
    built = steward.json("deck", "build", "--format", "competitive", *options, "--keep", "Artist", "--seed", 1,
                         "-o", "built.txt")
    assert "Paintbox" in [card["name"] for card in built["cards"]]
    steward("deck", "check", "built.txt", *options, "--strict")


def test_the_crib_card_covers_three_games(steward):
    plan = steward.json("deck", "plan", DECKS / "competitive/storm-front.txt", *SAMPLE)
    tips = " ".join(plan["tips"])
    assert all(word in tips for word in ("Game 3", "Silver", "Change of Plans", "Locusts is worth playing"))
    for place in plan["locations"]:
        assert len({game["top_row"][0] for game in place["games"]}) == 3
        assert len({game["bottom_row"][0] for game in place["games"]}) == 3
        assert all(game["left"] == game["impact"] - game["resource_value"] for game in place["games"])
    gold = steward.json("deck", "plan", DECKS / "competitive/all-rounder.txt", *SAMPLE)["locations"]
    assert all(place["games"][0]["take_back"] and not place["games"][2]["take_back"] for place in gold)
    page = steward("print", "plan", DECKS / "competitive/storm-front.txt", *SAMPLE, "-o", "-").stdout
    assert "Game 3" in page and "leaving" in page and "Locusts is worth playing" in page
