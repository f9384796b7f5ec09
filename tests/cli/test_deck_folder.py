"""A folder of lists at the door, and the catalog that an event remembers."""
import pytest
from conftest import ROOT, SAMPLE, changed

GOOD = (ROOT / "decks/basic/bargains.txt").read_text()
GOOD = "".join(line for line in GOOD.splitlines(True) if not line.lower().startswith("name:"))
SHORT = GOOD + "1 Goats\n"
PLAYERS = ["Micah Stone", "Elijah Brown", "Ann Lee", "Ann Fox", "Zoë Park", "Bo Dale"]


@pytest.fixture
def day(steward):
    steward("event", "new", "Day", *SAMPLE)
    steward("player", "add", *PLAYERS)
    return steward


def test_each_list_goes_to_its_player_by_its_name_line_or_its_file(day):
    day.write("lists/scan 1.txt", "Name: Elijah Brown\n" + GOOD)
    day.write("lists/micah_deck.txt", GOOD)
    day.write("lists/zoe-park (2).txt", SHORT)
    day.write("lists/Ann.txt", GOOD)
    day.write("lists/Stranger.txt", GOOD)
    taken = day.json("player", "deck", "--folder", "lists", exit=1)
    assert (taken["kept"], taken["refused"]) == (["Micah Stone", "Elijah Brown"], ["Zoë Park"])
    assert taken["missing"] == ["Ann Lee", "Ann Fox", "Bo Dale"]
    assert [path[len("lists/"):] for path in taken["unmatched"]] == ["Ann.txt", "Stranger.txt"]
    status = day.json("status")
    assert (status["no_deck"], status["deck_refused"]) == (taken["missing"], ["Zoë Park"])
    paired = day("pair")
    assert all(name in (paired.stdout + paired.stderr).split("list", 1)[1] for name in ("Bo Dale", "Zoë Park"))

    day.write("lists/zoe-park (2).txt", GOOD)
    day("player", "deck", "--folder", "lists", exit=1)
    assert day.json("status")["deck_refused"] == []
    day("undo")
    assert day.json("status")["deck_refused"] == ["Zoë Park"]


def test_nobody_is_named_until_a_list_is_in(day):
    assert day.json("status")["no_deck"] == []
    day("player", "deck", "Bo", day.write("bo.txt", GOOD))
    assert day.json("status")["no_deck"] == PLAYERS[:-1]


def test_two_different_lists_for_one_player_are_both_left(day):
    day.write("lists/Bo.txt", GOOD)
    day.write("lists/Bo new.txt", (ROOT / "decks/basic/showtime.txt").read_text())
    taken = day.json("player", "deck", "--folder", "lists", exit=1)
    assert taken["kept"] == [] and "two-lists" in [one["code"] for one in taken["diagnostics"]]


def test_a_list_whose_name_line_and_file_disagree_goes_to_neither(day):
    day.write("lists/Micah.txt", "Name: Elijah Brown\n" + GOOD)
    assert day.json("player", "deck", "--folder", "lists", exit=1)["kept"] == []


def test_a_list_with_another_players_name_is_asked_about(day):
    deck = day.write("deck.txt", "Name: Elijah Brown\n" + GOOD)
    before = day.database_bytes()
    assert day.json("player", "deck", "Micah", deck, exit=1)["error"]["code"] == "other-player"
    assert day.database_bytes() == before
    day("player", "deck", "Elijah", deck)
    day("player", "deck", "Micah", deck, "--force")


def test_an_event_remembers_its_catalog_from_any_folder(steward):
    steward.write("cards.yaml", (ROOT / "decks/catalogs/revival.yaml").read_text())
    steward("event", "new", "Day", "--catalog", "cards.yaml")
    steward("player", "add", "Ann", "Bo")
    slip = steward.write("away/slip.txt", changed(GOOD, "Pencils", "Pencisl"))
    assert "Pencils" in steward("player", "deck", "Ann", slip, exit=1).stderr
    steward.folder /= "away"
    assert "Pencils" in steward("deck", "check", "slip.txt", "--db", "../steward.db", exit=1).stdout


def test_namesakes_are_told_apart_only_by_their_files(day):
    day("player", "add", "Bo Dale (2)", "--force")
    day.write("lists/scan.txt", "Name: Bo Dale\n" + GOOD)
    assert day.json("player", "deck", "--folder", "lists", exit=1)["kept"] == []
    (day.folder / "lists/scan.txt").rename(day.folder / "lists/Bo Dale (2).txt")
    assert day.json("player", "deck", "--folder", "lists")["kept"] == ["Bo Dale (2)"]


def test_a_refused_list_leaves_the_earlier_one_on_file(day):
    day("player", "deck", "Bo", day.write("lists/Bo.txt", GOOD))
    day.write("lists/Bo.txt", SHORT)
    said = day("player", "deck", "--folder", "lists", exit=1)
    assert "The earlier list of Bo Dale is still on file" in said.stdout + said.stderr
