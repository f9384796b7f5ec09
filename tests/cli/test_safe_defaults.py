"""With no option given, nothing that people made is lost, and nothing private is shown."""
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest
from conftest import FIXTURES, ROOT, SAMPLE
from events import play_round, start


def names_in(steward):
    return sorted(path.name for path in steward.folder.iterdir() if path.is_file())


def files_with(steward, text):
    return [name for name in names_in(steward) if text.encode() in (steward.folder / name).read_bytes()]


@pytest.mark.parametrize("command, name", [
    ("player list", "signup.csv"), ("pairings", "r1.xlsx"), ("standings", "notes.txt"), ("event export", "day.json"),
    ("print standings", "standings.html"), ("catalog export sample --game revival", "cards.csv"),
    ("deck template", "deck.txt")])
def test_a_file_in_the_way_is_kept_beside_the_new_one(steward, command, name):
    start(steward, 4)
    steward("pair")
    for copy, work in ((".old", "my work"), (".old2", "more work")):
        steward.write(name, work)
        assert name + copy in steward(*command.split(), "-o", name).stderr
        assert (steward.folder / (name + copy)).read_text() == work
    steward.write(name, "rubbish")
    steward(*command.split(), "-o", name, "--force")
    assert files_with(steward, "rubbish") == []


def test_a_page_of_ours_is_replaced_without_a_copy_until_it_is_edited(steward):
    start(steward, 4)
    page = steward.folder / "standings.html"
    for _ in range(2):
        play_round(steward)
        steward("print", "standings", "-o", page.name)
    assert names_in(steward) == ["standings.html", "steward.db"]
    page.write_bytes(page.read_bytes().replace(b"Kid 1", b"Kid One"))
    steward("print", "standings", "-o", page.name)
    assert files_with(steward, "Kid One") == ["standings.html.old"]


def test_a_csv_file_is_marked_as_utf8_for_excel_and_reads_back(steward):
    start(steward, ["Zoë Hill", "Ann"])
    steward("player", "list", "-o", "x.csv")
    assert (steward.folder / "x.csv").read_bytes().startswith(b"\xef\xbb\xbfnumber,")
    assert steward("player", "list", "--csv").stdout.startswith("number,")
    assert steward.json("player", "import", "x.csv", "--update")["players"] == []


def test_a_restore_waits_for_another_writer(steward):
    start(steward, 4)
    steward("event", "backup", "copy.db")
    steward("player", "add", "Late")
    with closing(sqlite3.connect(steward.folder / "steward.db", check_same_thread=False, timeout=30)) as other:
        other.execute("UPDATE players SET group_name = 'Hill'")
        commit = threading.Timer(1, other.commit)
        commit.start()
        steward("event", "restore", "copy.db")
        commit.join()
    assert len(steward.json("player", "list")["players"]) == 4


def test_an_upgrade_says_once_that_it_kept_a_copy_which_is_read_in_place(steward):
    shutil.copy(FIXTURES / "databases/schema-2.sqlite", steward.folder / "steward.db")
    said = steward("event", "list").stderr
    copy, = set(names_in(steward)) - {"steward.db"}
    assert copy in said and steward("event", "list").stderr == ""
    before = (steward.folder / copy).read_bytes()
    assert steward("event", "list", "--db", copy).stdout == steward("event", "list").stdout
    assert len(names_in(steward)) == 2 and (steward.folder / copy).read_bytes() == before

    steward("event", "delete", "Night", "--force")
    assert names_in(steward) == ["steward.db"]


def test_a_deletion_reaches_a_restores_copy_and_names_a_backup_from_before_a_rename(steward):
    start(steward, ["Zoe Quill", "Ann"])
    steward("event", "backup", "early.db")
    steward("event", "set", "--name", "Night")
    steward("event", "new", "Other")
    steward("event", "backup", "late.db")
    steward("event", "restore", "late.db")
    said = steward("event", "delete", "Night", "--force").stdout
    assert files_with(steward, "Quill") == ["early.db", "late.db"] and "early.db" in said and "late.db" in said
    kept, = set(names_in(steward)) - {"early.db", "late.db", "steward.db"}
    assert [event["name"] for event in steward.json("event", "list", "--db", kept)["events"]] == ["Other"]


def test_a_deletion_does_not_name_a_copy_of_another_event_with_the_same_name(steward):
    steward("event", "new", "Day", "--seed", 2, "--db", "other.db")
    start(steward, 2)
    assert steward.json("event", "delete", "Day", "--force")["copies"] == []


def test_a_deletion_knows_a_copy_from_before_the_seed_was_changed(steward):
    steward("event", "new", "Day", "--seed", 2**64 - 2)
    steward("event", "backup", "earlier.db")
    steward("event", "set", "--seed", 3, "--name", "Renamed")
    assert steward.json("event", "delete", "Renamed", "--force")["copies"] == ["earlier.db"]


@pytest.fixture
def party(steward):
    steward("desk", stdin="""event new Before
        player add "Hanah Young" "Ann Lee"
        pair
        1 20
        event finish
        event new "The Quills' birthday" --division "Big ones"
        player add "Ann Lee" "Zoe Quill" --group "Lee family"
        player add "Hannah Young" --group "The Youngs" --force
        player add Tim --group "Low family"
        player add Bo, Cy --group "Zoe Quill's friends"
        pair
        1 20
        2 20
        3 20""")
    return steward


@pytest.mark.parametrize("style", ["first", "initial"])
@pytest.mark.parametrize("command", [
    "season", "season --json", "season --by group", "standings --json", "standings --by group", "event export --json",
    "print season", "print sign-in", "print certificates --season", "print certificates --by group"])
def test_short_names_leave_no_surname_in_any_label_or_warning(party, command, style):
    done = party(*command.split(), "--names", style)
    shown = done.stdout + done.stderr
    assert [surname for surname in ("Lee", "Quill", "Young", "Low ") if surname in shown] == []


def test_groups_that_differ_only_in_a_surname_stay_apart(party):
    assert len(party.json("standings", "--by", "group", "--names", "first")["standings"]) == 4


@pytest.mark.parametrize("form", ["--json", "--csv"])
def test_an_anonymous_export_replaces_every_label(party, form):
    shown = party("event", "export", "--anonymous", form).stdout
    assert [word for word in ("Zoe", "birthday", "family", "Big", "Tim") if word in shown] == []


DECK = ROOT / "decks/basic/first-deck.txt"


def test_checks_and_scores_use_the_running_events_house_rules_and_say_so(steward):
    start(steward, 2, "--rule", "max-copies=1", "--rule", "winner-by=value")
    said = steward("deck", "check", DECK, *SAMPLE, exit=1).stderr
    assert "house rules of Day apply: max-copies=1" in said and "winner-by" not in said
    score = "match score --character 3 --action 3 --resources 1,1,6 --vs-character 3 --vs-action 2 --vs-resources 1,1,1"
    assert steward.json(*score.split())["winner"] == "Player"
    steward("event", "finish")
    assert steward("deck", "check", DECK, *SAMPLE).stderr == ""
    assert steward.json(*score.split())["winner"] == "Opponent"
    assert steward.json("deck", "check", DECK, "--event", "Typo", exit=2)["error"]["code"] == "unknown-event"


@pytest.mark.parametrize("change, back", [
    ("event set --format competitive", "event set --format basic"),
    ("event set --rule deck-size=31", "event set --rule deck-size=30"),
    ("player set Ann --division B", "player set Ann --division A")])
@pytest.mark.parametrize("catalog, verdict", [(SAMPLE, "legal"), ((), "unchecked")], ids=["catalog", "none"])
def test_a_stored_deck_is_checked_again_when_its_rules_change(steward, change, back, catalog, verdict):
    def stored():
        return steward.json("player", "list")["players"][0]["deck"]["verdict"]

    steward("event", "new", "Day", "--division", "A", "--division", "B:competitive")
    steward("player", "add", "Ann", "--division", "A", "--deck", DECK, *catalog)
    assert "No longer legal: the deck of Ann" in steward(*change.split()).stdout and stored() == "illegal"
    steward(*back.split())
    assert stored() == verdict
