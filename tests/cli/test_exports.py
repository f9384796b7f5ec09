"""What `event export` writes, `event import` gives back. tests/app/event_model_test.cpp tries every format."""
import json
import shutil

import pytest
from conftest import ROOT

HALF_PLAYED = """event new Day --format competitive --rounds 4 --cut 4 --rule best-of=5 --rule points=2,1,0
player add Ann Ben Cara Dan "Zoë 😀" Gone
player remove Gone
pair
report 1 3-2
penalty Ann note --reason "late: 5 # min"
player add Late --next-round
clock 20
"""


def whole(steward, *words):
    return json.loads(steward("event", "export", "--json", *words).stdout)


def test_json_gives_back_decks_sheets_and_all(steward):
    for folder in ("decks", "tournaments"):
        shutil.copytree(ROOT / folder, steward.folder / folder)
    steward("event", "run", "tournaments/spring-cup.yaml", "--auto")
    steward("event", "export", "-o", "cup.json")
    steward("event", "import", "cup.json", "--db", "copy.db")
    assert whole(steward)["sheets"] and whole(steward, "--db", "copy.db") == whole(steward)
    steward("deck", "check", "--stored", "--db", "copy.db")


@pytest.mark.parametrize("file", ["day.json", "day.csv", "day.xlsx"])
def test_a_half_played_event_plays_on(steward, file):
    steward("desk", stdin=HALF_PLAYED)
    steward("event", "export", "-o", file)
    steward("event", "import", file, "--name", "Day", "--db", "copy.db")
    old, new = steward.json("status"), steward.json("status", "--db", "copy.db")
    for division in old["divisions"] + new["divisions"]:
        del division["clock"]  # it runs on, and only JSON carries it
    assert [new[key] for key in ("finished", "rules", "divisions")] == [False, old["rules"], old["divisions"]]
    assert ({row["player"]: row["points"] for row in steward.json("standings", "--db", "copy.db")["standings"]} ==
            {row["player"]: row["points"] for row in steward.json("standings")["standings"]})
    steward("report", 2, "3-0", "--db", "copy.db")
    steward("pair", "--db", "copy.db")


def test_json_needs_a_name_only_if_its_own_is_taken(steward):
    steward("desk", stdin=HALF_PLAYED)
    steward("event", "export", "-o", "day.json")
    assert steward.json("event", "import", "day.json", exit=1)["error"]["code"] == "duplicate-event"
    steward("event", "import", "day.json", "--name", "Again")
    assert whole(steward, "--event", "Again") == {**whole(steward, "--event", "Day"), "event": "Again"}


@pytest.mark.parametrize("hidden", [["--anonymous"], ["--names", "initial"]])
def test_json_without_names_imports_too(steward, hidden):
    steward("desk", stdin=HALF_PLAYED)
    steward("event", "export", "-o", "day.json", *hidden)
    steward("event", "import", "day.json", "--db", "copy.db")
    steward("event", "check", "--db", "copy.db")


@pytest.mark.parametrize("edit, cause", [
    (lambda event: event.pop("export_version"), "not a whole event"),
    (lambda event: event.update(export_version=99), "newer steward"),
    (lambda event: event["matches"][0]["players"].__setitem__(0, "Nobody"), "Nobody is not under"),
    (lambda event: event["matches"][0]["result"].update(score=[2, 3, 0]), "contradicts"),
    (lambda event: event["matches"][0]["result"].update(score=[7, 0, 0]), "not a best-of-five"),
    (lambda event: event["matches"][1].update(players=event["matches"][0]["players"]), "plays twice"),
    (lambda event: event["rounds"][0].update(later_rounds=[[[1, 2], [2]]]), "seats this player twice"),
    (lambda event: event["matches"].reverse(), "out of order"),
    (lambda event: event["rounds"][0].update(stage="knockout"), "do not follow its plan"),
    (lambda event: event.update(game="saints"), "plan does not suit SAINTS")])
def test_json_that_was_changed_into_nonsense_is_refused(steward, edit, cause):
    steward("desk", stdin=HALF_PLAYED)
    event = whole(steward)
    edit(event)
    steward.write("bad.json", json.dumps(event, indent=1))
    assert cause in steward("event", "import", "bad.json", "--db", "copy.db", exit=2).stderr
    assert not (steward.folder / "copy.db").exists()
