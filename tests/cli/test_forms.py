"""`player import` takes sign-up sheets and pasted lists as they come."""
import shutil

import pytest
from conftest import CASES
from workbooks import KINDS, by_libreoffice

FAULTS = CASES / "faults"
AGES = ("--ages", "Juniors=7-10", "--ages", "Seniors=11-14")


@pytest.fixture(autouse=True)
def event(steward):
    steward("event", "new", "Camp", "--seed", 1)


def players(steward, *fields):
    listed = steward.json("player", "list")["players"]
    return [tuple(one[field] for field in ("name", *fields)) if fields else one["name"] for one in listed]


def take(steward, text, *options, exit=0):
    return steward("player", "import", steward.write("sheet.csv", text), *options, exit=exit)


@pytest.mark.parametrize("kind", KINDS)
def test_a_form_goes_from_download_to_round_1(steward, kind):
    shutil.copy(FAULTS / "form.csv", steward.folder)
    if kind != "csv":
        by_libreoffice(steward.folder, kind, steward.folder / "form.csv")
    done = steward("player", "import", f"form.{kind}", "--update", *AGES)
    assert players(steward, "division") == [
        ("Ann Lee", "Juniors"), ("Ben Lee", "Seniors"), ("Cara Díaz", "Seniors"), ("Dan Obi", "Juniors"),
        ("Sam Taylor (New Hope)", "Juniors"), ("Sam Taylor (Calvary)", "Seniors")]
    assert done.stdout.count("steward group merge") == 2
    assert sum("took the name from" in line for line in done.stdout.splitlines()) == 1
    sent_twice, = (line for line in done.stdout.splitlines() if "warning: Dan Obi" in line)
    assert all(str(row) in sent_twice for row in ((6, 9) if kind == "csv" else (5, 8)))
    assert b"example.org" not in steward.database_bytes() + (done.stdout + done.stderr).encode()

    before = steward.database_bytes()
    assert not steward.json("player", "import", f"form.{kind}", "--update", *AGES)["changed"]
    assert steward.database_bytes() == before
    assert len(steward.json("pair")["matches"]) == 4


@pytest.mark.parametrize("file, names", [
    ("respondent.csv", ["Ann Lee", "Dan Obi"]), ("display-name.csv", ["Ada Quill", "Bo Reed"]),
    ("total-row.csv", ["Ann", "Ben"]), ("with-addresses.txt", ["Ada Quill", "Bo Reed"]),
    ("pasted.txt", ["Ann", "Ben", "Cara", "Dan Obi"])])
def test_only_the_players_are_entered(steward, file, names):
    done = steward("player", "import", FAULTS / file)
    assert players(steward) == names
    assert b"example.org" not in steward.database_bytes() + (done.stdout + done.stderr).encode()


@pytest.mark.parametrize("header, row", [
    ("Parent/Guardian Name,Camper Name", "Pat Lee,Ann Lee"),
    ("Name,Attendee's full name", "Pat Lee,Ann Lee"),
    ("Your name,What is your child's name?", "Pat Lee,Ann Lee"),
    ("Emergency contact name,Name,Phone", "Pat Lee,Ann Lee,555-010-0199"),
    ("Parent first name,Parent last name,Player first name,Player last name", "Pat,Roe,Ann,Lee"),
    ("Surname,Forename,Name of doctor", "Lee,Ann,Dr Roe"),
    ("Church name,Name of child (first and last),T-shirt size", "Grace,Ann Lee,M"),
])
def test_a_childs_name_outranks_any_other(steward, header, row):
    take(steward, f"{header}\n{row}\n")
    assert players(steward) == ["Ann Lee"]


@pytest.mark.parametrize("header", ["Parent's name,Who is coming?,Email", "Child 1 name,Child 2 name,Email",
                                    "Wer,Was,Wo"])
def test_when_unsure_one_error_lists_the_headings(steward, header):
    sheet = f"{header}\n" + "".join(f"Pat {c},Ann {c},pat@example.org\n" for c in "ABCDEF")
    message = take(steward, sheet, exit=2).stderr
    assert message.count("error") == 1 and "--column name=" in message and "example.org" not in message
    assert all(heading in message for heading in header.split(","))
    take(steward, sheet, "--column", "name=B")
    assert players(steward) == [f"Ann {c}" for c in "ABCDEF"]


def test_a_column_is_chosen_by_heading_then_letter_then_part(steward):
    take(steward, "C,Nachname,Vorname,Gemeinde vor Ort\nAnn,Lee,Bo,Grace\n",
         "--column", "name=C", "--column", "name=B", "--column", "group=gemeinde")
    assert players(steward, "group") == [("Ann Lee", "Grace")]
    assert "column B or C" in steward("player", "import", "sheet.csv", "--column", "name=name", exit=2).stderr


def test_a_dry_run_saves_nothing(steward):
    before = steward.database_bytes()
    assert "Ann Lee" in steward("player", "import", FAULTS / "form.csv", "--update", "--dry-run", *AGES).stdout
    assert steward.database_bytes() == before


def test_an_age_is_never_shown(steward):
    message = take(steward, "Name,Age\nAnn,8 years\nBen,47\nCara,1/2/2017\n", *AGES, exit=2).stderr
    assert "Ben" in message and "Cara" in message and "47" not in message and "2017" not in message
    assert players(steward) == []


def test_one_cause_gives_one_message(steward):
    rows = "".join(f"Kid {i},Tigers,front\n" for i in range(40))
    for header in ("Name,Division,Seat", "Name,Colour,Table"):
        assert take(steward, f"{header}\n{rows}", exit=2).stderr.count("fix:") == 1


def test_a_name_twice_names_both_lines(steward):
    assert "lines 1 and 3" in take(steward, "Ann\nBen\nann\n", exit=1).stderr


def test_an_encoding_that_is_not_among_the_choices_can_be_named(steward):
    assert "Боря" in take(steward, "Аня\nБоря\n".encode("cp1251"), "--encoding", "windows-1251").stdout


def test_next_weeks_sheet_adds_and_changes_and_removes_nobody(steward):
    take(steward, "Name,Church,Age\nAnn,Grace,8\nBen,Hope,9\nCara,Hope,12\nDan,Grace,12\n", "--update", *AGES)
    steward("pair", "--division", "Seniors")
    done = take(steward, "Name,Church,Age\nAnn,Calvary,8\nCara,Hope,10\nDan,Grace,12\nEve,,7\n", "--update", *AGES)
    assert players(steward, "group", "division") == [
        ("Ann", "Calvary", "Juniors"), ("Ben", "Hope", "Juniors"), ("Cara", "Hope", "Seniors"),
        ("Dan", "Grace", "Seniors"), ("Eve", None, "Juniors")]
    assert all(words in done.stdout for words in ("Added 1 player and changed 1", "Cara stays in Seniors", "file: Ben"))
    steward("undo")
    assert players(steward, "group")[0] == ("Ann", "Grace") and len(players(steward)) == 4


def test_a_namesake_who_comes_later_is_told_apart(steward):
    take(steward, "Name,Church\nSam Lee,Grace\n", "--update")
    take(steward, "Name,Church\nSam Lee,Hope\nSam Lee,Grace\n", "--update")
    assert players(steward) == ["Sam Lee (Grace)", "Sam Lee (Hope)"]


def test_corrections_outlast_the_next_import(steward):
    sheet = "Name,Church\nAnn,St Mary's\nBne,St Marys\nCara,Hope\nDan,Hope\n"
    take(steward, sheet, "--update")
    steward("group", "merge", "St Marys", "St Mary's")
    steward("player", "rename", "Bne", "Ben")
    assert "Nothing new" in take(steward, sheet, "--update").stdout
    assert [(group["name"], group["players"]) for group in steward.json("group", "list")["groups"]] == [
        ("Hope", ["Cara", "Dan"]), ("St Mary's", ["Ann", "Ben"])]
    assert all({match["player1"], match["player2"]} != {"Ann", "Ben"} for match in steward.json("pair")["matches"])


@pytest.mark.parametrize("one, other, alike", [
    ("St Mary's", "St. Marys", True), ("Saint Mary's", "St Mary’s", True), ("Grace Baptist", "Grace Baptst", True),
    ("Grace Baptist", "Grace Baptist Church", True), ("St Mary's", "St Mark's", False), ("Team 1", "Team 2", False),
    ("Lee", "Lea", False), ("First Baptist", "First Methodist", False)])
def test_groups_that_look_alike(steward, one, other, alike):
    assert ("group merge" in take(steward, f"Name,Church\nAnn,{one}\nBen,{other}\n").stdout) == alike
