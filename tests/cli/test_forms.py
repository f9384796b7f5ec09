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
    assert "look alike" in steward("player", "import", f"form.{kind}", *AGES, exit=1).stderr
    done = steward("player", "import", f"form.{kind}", *AGES, "--same", "Grace Baptist")
    assert players(steward, "division") == [
        ("Ann Lee", "Juniors"), ("Ben Lee", "Seniors"), ("Cara Díaz", "Seniors"), ("Dan Obi", "Juniors"),
        ("Sam Taylor (New Hope)", "Juniors"), ("Sam Taylor (Calvary)", "Seniors")]
    assert [group["name"] for group in steward.json("group", "list")["groups"]] == [
        "Calvary", "Grace Baptist", "New Hope", "St Mary’s"]
    assert sum("took the name from" in line for line in done.stdout.splitlines()) == 1
    sent_twice, = (line for line in done.stdout.splitlines() if "warning: Dan Obi" in line)
    assert all(str(row) in sent_twice for row in ((6, 9) if kind == "csv" else (5, 8)))
    assert b"example.org" not in steward.database_bytes() + (done.stdout + done.stderr).encode()

    before = steward.database_bytes()
    assert not steward.json("player", "import", f"form.{kind}")["changed"]
    assert steward.database_bytes() == before
    assert len(steward.json("pair")["matches"]) == 4


@pytest.mark.parametrize("file, names", [
    ("respondent.csv", ["Ann Lee", "Dan Obi"]), ("display-name.csv", ["Ada Quill", "Bo Reed"]),
    ("total-row.csv", ["Ann", "Ben"]), ("with-addresses.txt", ["Ada Quill", "Bo Reed"]),
    ("pasted.txt", ["Ann", "Ben", "Cara"]), ("usernames.txt", ["Ada Quill", "Bo Reed"]),
    ("in-charge.csv", ["Ada Quill", "Bo Reed"]), ("answers.csv.zip", ["Ada Quill", "Bo Reed"])])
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


@pytest.mark.parametrize("header", ["Parent's name,Who is coming?,Email", "Wer,Was,Wo"])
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
    assert "Ann Lee" in steward("player", "import", FAULTS / "form.csv", "--force", "--dry-run", *AGES).stdout
    assert steward.database_bytes() == before


def test_an_age_is_never_shown(steward):
    message = take(steward, "Name,Age\nAnn,8 years\nBen,47\nCara,1/2/1917\n", *AGES, exit=2).stderr
    assert "Ben" in message and "Cara" in message and "47" not in message and "1917" not in message
    assert players(steward) == []


def test_one_cause_gives_one_message(steward):
    rows = "".join(f"Kid {i},Tigers,front\n" for i in range(40))
    for header in ("Name,Division,Seat", "Name,Colour,Table"):
        assert take(steward, f"{header}\n{rows}", exit=2).stderr.count("fix:") == 1


def test_a_name_twice_names_both_lines(steward):
    assert "lines 1 and 3" in take(steward, "Ann\nBen\nann\n").stdout
    assert players(steward) == ["Ann", "Ben"]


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
    sheet = "Name,Church\nAnn,St Mary's\nBne,The Saints\nCara,Hope\nDan,Hope\n"
    take(steward, sheet, "--update")
    steward("group", "merge", "The Saints", "St Mary's")
    steward("player", "rename", "Bne", "Ben")
    assert "Nothing new" in take(steward, sheet, "--update").stdout
    assert [(group["name"], group["players"]) for group in steward.json("group", "list")["groups"]] == [
        ("Hope", ["Cara", "Dan"]), ("St Mary's", ["Ann", "Ben"])]
    assert all({match["player1"], match["player2"]} != {"Ann", "Ben"} for match in steward.json("pair")["matches"])


@pytest.mark.parametrize("one, other, alike", [
    ("Saint Mary's", "St Mary’s", True), ("Grace Baptist", "Grace Baptst", True),
    ("Grace Baptist", "Grace Baptist Church", True), ("St Mary's", "St Mark's", False), ("Team 1", "Team 2", False),
    ("Lee", "Lea", False), ("First Baptist", "First Methodist", False)])
def test_groups_that_look_alike(steward, one, other, alike):
    assert ("look alike" in take(steward, f"Name,Church\nAnn,{one}\nBen,{other}\n", exit=int(alike)).stderr) == alike


def test_all_the_spellings_of_a_church_are_one_question_whose_answer_is_kept(steward):
    sheet = "Name,Church\nAnn,Grace Baptist\nBen,Grace Baptst\nCy,grace baptist church\nDi,St Marys\nEd,St Mary's\n"
    error = steward.json("player", "import", steward.write("sheet.csv", sheet), exit=1)["error"]
    assert error["code"] == "similar-groups" and error["message"].lower().count("grace") == 3
    take(steward, sheet, "--same", "Grace Baptist")
    steward("event", "new", "Next week", "--force")
    steward("player", "import", "sheet.csv", "--event", "Next week")
    groups = steward.json("group", "list", "--event", "Next week")["groups"]
    assert [len(group["players"]) for group in groups] == [3, 2]


def test_notes_beside_names_are_neither_stored_nor_shown(steward):
    lines = (FAULTS / "notes-in-list.txt").read_text()
    form = "Name,Church\n" + "".join(f"{line[3:]},Grace\n" for line in lines.splitlines()[:6])
    for text in (lines, form):
        done = take(steward, text)
        assert players(steward) == ["Ann Lee", "Ben Obi", "Cara Diaz", "Dan Orr", "Eve Park", "Fay Hill"]
        everything = steward.database_bytes() + (done.stdout + done.stderr).encode()
        assert not any(word in everything for word in (b"allergy", b"07700", b"2017", b"Elm", b"quiet", b"Saturday"))
        steward("undo")


@pytest.mark.parametrize("typed, name", [
    ("LEVI NGUYEN", "Levi Nguyen"), ("mateo diaz", "Mateo Diaz"), ("aj mcdonald", "AJ McDonald"),
    ("SEAN O'NEIL", "Sean O'Neil"), ("deShawn Lee", "deShawn Lee"), ('"Obi, Ben"', "Ben Obi"), ("Team 2", "Team 2"),
    ("Sam Lee (2)", "Sam Lee (2)"), ("Ann Lee age 8", "Ann Lee"),
    ("Ben Obi\xa0-\xa09 yrs", "Ben Obi"), ("Una Xu b. 2017", "Una Xu"), ("Flo Gee March 2017", "Flo Gee"),
    ("Pam Sim / hayfever", "Pam Sim"), ("Mia Nye. Has epipen", "Mia Nye"), ("Ann Lee-8", "Ann Lee"),
    ("Amy St. John", "Amy St. John"), ("Tom J.R. Hall", "Tom J.R. Hall"),
    ("Mary-Jo Lee - vegan", "Mary-Jo Lee")])
def test_a_name_in_a_sheet_is_tidied(steward, typed, name):
    take(steward, f"Name,Church\n{typed},Grace\n")
    assert players(steward) == [name]


def test_siblings_on_one_row(steward):
    steward("player", "import", FAULTS / "siblings.csv", *AGES)
    assert players(steward, "group", "division") == [
        ("Ada Quill", "Hill Chapel", "Juniors"), ("Eli Quill", "Hill Chapel", "Seniors"),
        ("Bo Reed", "Hill Chapel", "Juniors")]
    steward("undo")
    take(steward, "Child's name,Second child's name,Church\nDan Obi,Tim Obi,Hope\nAnn Lee,,Hope\n")
    assert players(steward) == ["Dan Obi", "Tim Obi", "Ann Lee"]


def test_two_children_in_one_cell_is_a_question(steward):
    sheet = 'Name,Church\n"Dan Obi, Tim Obi",Hope\n'
    assert "--split-names" in take(steward, sheet, exit=1).stderr
    take(steward, sheet, "--split-names")
    assert players(steward) == ["Dan Obi", "Tim Obi"]


def test_cancelled_rows_and_birth_dates(steward):
    steward("event", "set", "--date", "2027-03-06")
    done = steward("player", "import", FAULTS / "cancelled.csv", "--ages", "Juniors=7-10", "--ages", "Seniors=11+")
    assert players(steward, "division") == [("Ada Quill", "Juniors"), ("Cy Tan", "Seniors")]
    assert b"2018" not in steward.database_bytes() + done.stdout.encode()


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_workbook_that_was_kept_by_hand(steward, kind):
    shutil.copy(FAULTS / "kept-by-hand.xlsx", steward.folder)
    if kind == "ods":
        by_libreoffice(steward.folder, kind, steward.folder / "kept-by-hand.xlsx")
    shown = steward("player", "import", f"kept-by-hand.{kind}").stdout
    assert players(steward, "group") == [("Ada Quill", "Hill"), ("Eli Quill", "Hill"), ("Di Voss", "Vale")]
    assert all(f"left out as {why}" in shown for why in ("struck through", "in hidden rows", "on the waiting list"))


def test_an_unfilled_slot_and_a_fence_are_passed_over(steward):
    take(steward, "```\n1. Ann Lee\n2.\n3. Ben Obi\n```\n")
    assert players(steward) == ["Ann Lee", "Ben Obi"]


def test_a_missing_age_names_the_child_and_the_way_out(steward):
    steward.write("sheet.csv", "Name,Age\nAnn,8\nBen,\n")
    error = steward.json("player", "import", "sheet.csv", *AGES, exit=2)["error"]
    assert error["code"] == "no-age" and "Ben" in error["message"] and "B3" in error["message"]
    steward("event", "set", "--add-division", "Seniors")
    assert "--ages" in steward("player", "import", "sheet.csv", exit=2).stderr


def test_the_same_form_again_keeps_what_the_organiser_changed(steward):
    sheet = "Who,Church,Age\nAnn Park,Grace,8\nBen Obi,Hope,9\nCy Tan,Hope,12\n"
    take(steward, sheet, *AGES, "--column", "name=A")
    steward("player", "remove", "Ben")
    steward("player", "set", "Cy", "--group", "Vale")
    sheet += "Di Voss,Vale,11\n"
    for options in ([], ["--update"]):
        take(steward, sheet, *options)
        assert players(steward, "group", "division") == [
            ("Ann Park", "Grace", "Juniors"), ("Cy Tan", "Vale", "Seniors"), ("Di Voss", "Vale", "Seniors")]
    sheet = sheet.replace("Park", "Parke")
    assert "may be Ann Park" in take(steward, sheet, exit=1).stderr
    take(steward, sheet, "--same", "Ann Park")
    assert players(steward) == ["Ann Parke", "Cy Tan", "Di Voss"]


@pytest.mark.parametrize("line", ["Eve Fox (8) Gus Fox (10)", "Eve Fox - 8 Gus Fox - 10", "Eve Fox 8 Gus Fox 10"])
def test_a_second_child_after_an_age_is_not_lost(steward, line):
    take(steward, f"Ann Lee\n{line}\n", exit=1)
    take(steward, f"Ann Lee\n{line}\n", "--split-names")
    assert players(steward) == ["Ann Lee", "Eve Fox", "Gus Fox"]


def test_remarks_in_other_cells_enter_nobody_and_make_no_group(steward):
    take(steward, """Child 1,Child 2,Church,Status
Ann Lee,No second child,Calvary (mum is in refuge),
Ben Obi,Not applicable,ditto,
Cy Tan,Just the one,St Mary's (Leeds),
Di Voss,,Hope,Canceled by parent
""")
    assert players(steward, "group") == [("Ann Lee", "Calvary"), ("Ben Obi", "Calvary"),
                                         ("Cy Tan", "St Mary's (Leeds)")]


def test_messages_copied_from_a_chat(steward):
    take(steward, "[08/01/2027, 10:15] Jo Lee: Ann Lee\n08/01/2027, 10:16 - Al Obi: Dan Obi\n")
    assert players(steward) == ["Ann Lee", "Dan Obi"]


def test_a_cancellation_in_a_column_of_remarks(steward):
    sheet = """Child's name,Anything else?,Terms
Ann Lee,Her friend is Lancelot,I may cancel at any time
Ben Obi,CANCELLED - rang on Tuesday,I may cancel at any time
Cara Díaz,Please cancel,I may cancel at any time
Dan Park,Cancelled: no,I may cancel at any time
Eve Shah,I have read the cancellation policy,I may cancel at any time
Fay Wong,Please cancel,I may cancel at any time
"""
    error = steward.json("player", "import", "-", stdin=sheet, exit=1)["error"]
    assert (error["code"], error["line"]) == ("may-have-cancelled", 4)
    assert error["message"].endswith("beside Cara Díaz and Fay Wong")
    steward("player", "import", "-", "--force", stdin=sheet)
    assert players(steward) == ["Ann Lee", "Cara Díaz", "Dan Park", "Eve Shah", "Fay Wong"]


@pytest.mark.parametrize("sheet", [
    "Child 1 name,Child 2 name,Anything else?\nAnn Lee,Ben Lee,Please cancel\n",
    "Child 1 name,Child 2 name,Anything else?\nAnn Lee,Ben Lee,I understand that it is late to cancel\n",
    "Child's name,Anything else?\nAnn Lee,Please cancel\nBen Lee,Please cancel\n",
])
def test_a_remark_on_cancelling_in_every_row_is_not_taken_for_the_forms_own(steward, sheet):
    error = steward.json("player", "import", "-", stdin=sheet, exit=1)["error"]
    assert error["code"] == "may-have-cancelled" and error["message"].endswith("beside Ann Lee and Ben Lee")


def test_an_agreement_about_cancelling_in_every_row_is_not_asked_about(steward):
    agreement = "I understand that the camp may be cancelled"
    steward("player", "import", "-", stdin=f"Child's name,Please tick\nAnn Lee,{agreement}\nBen Obi,{agreement}\n")
    assert players(steward) == ["Ann Lee", "Ben Obi"]


@pytest.mark.parametrize("encoding, name", {
    "windows-1250": "Łucja Żak", "windows-1251": "Иван Петров", "windows-1252": "Chloé O’Day",
    "windows-1253": "Άννα Λύρα", "windows-1254": "Ayşe Doğan", "windows-1255": "רות לוי", "windows-1256": "مريم حنا",
    "windows-1257": "Jānis Bērziņš", "windows-1258": "Đan Sơn", "macintosh": "Zoë O’Cœur", "iso-8859-1": "Søren Åberg",
    "iso-8859-2": "Šárka Dvořák", "iso-8859-15": "Šárka Cœur", "cp437": "José Peña", "cp850": "João Sørli",
    "shift_jis": "山田 花子", "gbk": "张 伟", "big5": "陳 美玲", "utf-16le": "Łucja Żak", "utf-16be": "Łucja Żak",
}.items(), ids=lambda text: text if text.isascii() else "")
def test_every_encoding_is_read_on_every_system(steward, encoding, name):
    steward.write("sheet.csv", f"name\n{name}\n".encode(encoding))
    steward("player", "import", "sheet.csv", "--encoding", encoding)
    assert players(steward) == [name]
