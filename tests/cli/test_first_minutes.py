"""The questions with which the desk sets up an event, at a real terminal."""
import pytest
from browser import Window
from conftest import posix_only
from events import start
from terminal import Conversation

pytestmark = posix_only("the board opens through a stand-in for xdg-open")
TWELVE = ["Ann Lee", "Ben Ortiz", "Cara Díaz", "Noah Davis", "Mary Jane Smith", "Tom O'Brien", "Zoë Park",
          "Juan de la Cruz", "Eli Obi", "Faith Kim", "Gus Hill", "Hope Adeyemi"]


@pytest.fixture(autouse=True)
def opened(steward):
    opener = steward.folder / steward.write("bin/xdg-open", '#!/bin/sh\nprintf %s "$1" > part && mv part opened\n')
    opener.chmod(0o755)
    steward.env["PATH"] = f"{opener.parent}:{steward.env['PATH']}"
    return steward.folder / "opened"


def answer(desk, *exchanges):
    for question, typed in exchanges:
        desk.until(question)
        desk.type(typed + "\r")


def names(steward):
    return [player["name"] for player in steward.json("player", "list")["players"]]


def test_from_a_bare_desk_to_a_paired_round_and_a_board_that_follows(steward, opened):
    with Conversation(steward, "desk") as desk, Window(steward) as window:
        answer(desk, ("Event:", "Spring Kids Tournament"), ("Enter for 1:", ""),
               *[("Name:", name) for name in [*TWELVE, ""]], ("Time:", "2 hours"), ("Enter for 1:", ""),
               ("Enter for 1:", "yes"))
        desk.until("Next: type the result of table 1")
        status = steward.json("status")
        assert (status["event"], len(status["open_tables"])) == ("Spring Kids Tournament", 6)
        assert names(steward) == TWELVE and status["divisions"][0]["cut"] == 4

        window.open("board.html")
        assert all(name in window.text() for name in TWELVE) and opened.read_text().endswith("/board.html")
        window.value("window.isNeverReloaded = true")
        answer(desk, ("desk>", "1 21"))
        window.until_shown("Still playing: tables 2, 3, 4, 5 and 6")
        steward("report", 2, "2-0")  # from another window
        window.until_shown("Still playing: tables 3, 4, 5 and 6")
        answer(desk, *[("desk>", f"{table} 02") for table in (3, 4, 5, 6)])
        window.until_shown("Standings after round 1")
        answer(desk, ("desk>", "next"))
        window.until_shown("Round 2 of 4")
        assert window.value("window.isNeverReloaded")
        answer(desk, ("desk>", "q"))
        assert desk.exit_code() == 0


def test_a_pasted_list_may_have_numbers_and_empty_lines(steward):
    with Conversation(steward, "desk") as desk:
        answer(desk, ("Event:", "season opener"), ("Enter for 1:", "saints"),
               ("Name:", "1. Ann Lee (8)\r\r2. Obi, Ben\r\r\r3. Cara Díaz\r"))
        desk.until("Time:")
    assert names(steward) == ["Ann Lee", "Ben Obi", "Cara Díaz"] and steward.json("status")["game"] == "saints"


@pytest.mark.parametrize("dropped", ["'{}'", '"{}" ', "{}", "file://{}", "escaped"])
def test_a_file_dropped_on_the_window(steward, dropped):
    path = str(steward.folder / steward.write("sign ups.txt", "\n".join(TWELVE)))
    with Conversation(steward, "desk") as desk:
        answer(desk, ("Event:", "Cup"), ("Enter for 1:", "1"),
               ("Name:", path.replace(" ", "\\ ") if dropped == "escaped" else dropped.format(path)))
        desk.until("Time:")
    assert names(steward) == TWELVE


def test_a_file_dropped_on_the_program_does_not_join_last_weeks_event_unasked(steward):
    start(steward, ["Old", "Older"])
    with Conversation(steward, steward.write("sign ups.txt", "\n".join(TWELVE))) as desk:
        answer(desk, ("Enter for 1:", ""), ("Event:", "Cup"), ("Enter for 1:", ""))
        desk.until("Time:")
    assert [event["players"] for event in steward.json("event", "list")["events"]] == [2, 12]


@pytest.mark.parametrize("players, time, plan", [
    (4, "", ("round-robin", 3, None)), (12, "45", ("swiss", 2, None)), (12, "1:30", ("swiss", 4, None)),
    (12, "1.5 hours", ("swiss", 4, None)), (70, "4", ("swiss", 7, 8)), (70, "1h 45min", ("swiss", 5, None))])
def test_the_format_fits_the_children_and_the_time(steward, players, time, plan):
    sheet = steward.write("kids.txt", "".join(f"Kid {i}\n" for i in range(players)))
    with Conversation(steward, "desk", sheet) as desk:
        answer(desk, ("Event:", "Cup"), ("Enter for 1:", ""), ("Time:", "soon"), ("Time:", time), ("Enter for 1:", ""),
               ("Enter for 1:", "not yet"))
        desk.until("Next: pair")
    division, = steward.json("status")["divisions"]
    assert (division["system"], division["rounds"], division["cut"]) == plan


def test_a_command_in_place_of_an_answer_is_run_and_typed_names_are_kept(steward):
    with Conversation(steward, "desk") as desk:
        answer(desk, ("Event:", "event new Spring Cup"), ("desk>", "next"), ("Name:", "Ann Lee"), ("Name:", "Ben Obi"),
               ("Name:", "player add Cy Di Ed"), ("one child?", "2"), ("desk>", "q"))
        assert desk.exit_code() == 0
    assert names(steward) == ["Ann Lee", "Ben Obi", "Cy", "Di", "Ed"]


def test_each_typed_name_is_saved_at_once_and_can_be_taken_back(steward):
    with Conversation(steward, "desk") as desk:
        answer(desk, ("Event:", "Cup"), ("Enter for 1:", ""), ("Name:", "1. Ann Lee\r2. Ben Obi"))
        desk.until("Added 2 players")
        answer(desk, ("Name:", "Dan Wu"), ("Name:", "Eev Park"), ("Name:", "undo"), ("Name:", "/no/such list.xlsx"))
        desk.until("cannot be read")
        assert names(steward) == ["Ann Lee", "Ben Obi", "Dan Wu"]
        answer(desk, ("Name:", "done"), ("Time:", "an hour and a half"))
        desk.until("3 children to play in 1 hour 30 minutes")


def test_the_random_seed_is_shown_only_when_it_is_asked_for(steward):
    shown = [steward(*line.split()).stdout for line in (
        "event new Saturday", "player add Ann Ben", "pair", "status", "event set --rounds 2", "history", "event list")]
    seed = steward.json("status")["seed"]
    assert not [text for text in shown if "seed" in text.lower()]
    assert f"--seed {seed}." in steward("pairings", "--explain").stdout
    assert f"--seed 5\nWas: Saturday (Basic, Swiss, 2 rounds), with --seed {seed}\n" in steward(
        "event", "set", "--seed", 5).stdout
