"""A database from each schema version still opens, whole.

Beside each file in fixtures/databases/ are the answers that its release gave. Neither may ever change. When a new
version is released, RELEASE_SCHEMA=1 adds its pair.
"""
import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from conftest import FIXTURES, ROOT
from releases import trimmed_to

FOLDER = FIXTURES / "databases"
NEWEST = max(int(folder.name) for folder in (ROOT / "schemas/sql").iterdir())
RELEASED = (FOLDER / f"schema-{NEWEST}.sqlite").exists() or os.environ.get("RELEASE_SCHEMA")
VERSIONS = range(1, NEWEST + 1 if RELEASED else NEWEST)
QUESTIONS = ["event list", "season", "commission results --event Games", "saints results --event Games",
             "timeline results --event Games",
             *(f"{what} --event {name}" for what in ("event export", "history") for name in ("Cup", "Night"))]


def fill_every_table(steward):
    for folder in ("decks", "tournaments"):
        shutil.copytree(ROOT / folder, steward.folder / folder)
    steward("event", "new", "Mistake")
    steward("event", "delete", "Mistake", "--force")
    steward("event", "run", "tournaments/spring-cup.yaml", "--auto")
    steward("event", "set", "--event", "Spring cup", "--name", "Cup")
    steward("event", "run", "tournaments/league-night.yaml")
    steward("event", "set", "--name", "Night")
    steward("player", "import", "tournaments/sign-ups.csv", "--next-round", "--column", "group=Church")
    steward("group", "merge", "Grace", "St Mary's")
    steward("season", "set", "--best", 3)
    steward("penalty", "Abby", "note", "--reason", "late")
    steward("report", 1, "2-0")
    steward("report", 1, "--draw", "--correct")
    steward("undo")
    steward("desk", "--event", "Tables", stdin="event new Tables --game saints\nplayer add Ann Ben Cara Dan\n"
            "player check-in 1 2 3\npair\n1 12 9 4\nevent finish\n")
    games = ["--event", "Games", "--catalog", "sample"]
    steward("commission", "record", "--log", "tournaments/commission/won-together.yaml", *games)
    steward("saints", "setup", "Ann", "Ben", "--record", *games)
    steward("saints", "record", "Ann=12", "Ben=9", *games)
    deal = ["B3", "C2", "D3", "--seed", steward.json("timeline", "deal", "B3", "C2", "D3", "--winnable")["seed"]]
    steward("timeline", "play", *deal, "--record", "Ann", "--event", "Games",
            stdin="\n".join(steward.json("timeline", "solve", *deal)["moves"]))
    with closing(sqlite3.connect(steward.folder / "steward.db")) as database:
        for name, in database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall():
            assert database.execute(f"SELECT count(*) FROM {name}").fetchone()[0], f"{name} is empty"


def schema_of(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT name, sql FROM sqlite_schema ORDER BY name").fetchall()


@pytest.mark.parametrize("version", VERSIONS)
def test_it_opens_whole_and_can_be_undone_to_the_start(steward, version):
    stored, answers = FOLDER / f"schema-{version}.sqlite", FOLDER / f"schema-{version}.json"
    if os.environ.get("RELEASE_SCHEMA") and not stored.exists():
        fill_every_table(steward)
        shutil.copy(steward.folder / "steward.db", stored)
        answers.write_text(json.dumps({question: steward.json(*question.split()) for question in QUESTIONS}) + "\n")
    shutil.copy(stored, steward.folder / "steward.db")

    for question, old in json.loads(answers.read_text()).items():
        is_old_season = question == "season" and version < 3
        new = steward.json(*question.split(), *(["--points", "matches"] if is_old_season else []))
        if is_old_season:  # in which a countback now orders tied players
            del old["events"]  # which only repeated the length of `event_list`
            for season in (old, new):
                season["standings"] = {row["player"]: {**row, "rank": None} for row in season["standings"]}
            assert len(new["standings"]) == len(old["standings"])
        if question == "event list" and version < 3:  # in which a log of several games has become several logs
            old["events"] = [event for event in old["events"] if event["name"] != "Games"]
            new["events"] = [event for event in new["events"] if not event["log"]]
        assert trimmed_to(old, new) == old, question
    steward("event", "check")
    steward("event", "new", "Fresh", "--db", "fresh.db")
    assert schema_of(steward.folder / "steward.db") == schema_of(steward.folder / "fresh.db"), "add a migration"

    for name, first_name in (("Tables", "Tables"), ("Cup", "Spring cup"), ("Night", "League night")):
        for called in (name, first_name):
            while steward("undo", "--event", called, exit=None).returncode == 0:
                pass
    assert all(event["log"] for event in steward.json("event", "list")["events"])


def test_a_stored_event_keeps_the_defaults_that_it_began_with(steward):
    def house_rules(event):
        listed = steward.json("rules", "--event", event)["rules"]
        return {rule["key"]: rule["value"] for rule in listed if rule["source"] == "house-rule"}

    shutil.copy(FOLDER / "schema-2.sqlite", steward.folder / "steward.db")
    assert house_rules("Cup") == {"boosters": "optional", "hold-back": "true", "rest-round": "win",
                                  "keep-apart": "strong"}
    assert house_rules("Games") == {"final-turns": "2", "draw": "any-time"}
    assert house_rules("Night") == {}, "none of the changed rules bears on Basic Swiss rounds"
