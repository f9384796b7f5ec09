"""Whatever reads CSV reads .xlsx and .ods, and whatever writes CSV writes .xlsx."""
import csv
import io
import struct

import openpyxl
import pytest
from conftest import CASE_CATALOG, CASES, SAMPLE
from events import play_round, start
from workbooks import KINDS, ods, ods_of, saved_as, with_part, xlsx, zipped

BOOKS = {"xlsx": xlsx, "ods": ods}
ROSTER = [["Name", "Group", "Table"], ["Zoë", "Grace", 2], ["李明", None, None], [7, "Grace", None]]
RESULTS = [["Round", "Player 1", "Player 2", "Wins 1", "Wins 2", "Draws"], [1, "Ann", "Ben", 2, 1, 0],
           [1, "Cara", None, 2, 0, 0], [2, "Ann", "Cara", 1, 1, 1], [2, "Ben", None, 2, 0, 0]]
CARDS = [["Card name", "Type", "Value", "Power-Ups"], ["Bake Sale", "Action", 4, "Flour\nOven"],
         ["Flour", "Power-Up", None, None], ["Oven", "Power-Up", None, None]]


def untidy(rows):
    """With a title, empty rows, an empty first column, and a header in capitals."""
    header, *body = rows
    return [["Spring camp"], [], *([None, *row] for row in ([cell.upper() for cell in header], body[0], [], *body[1:]))]


every_way = pytest.mark.parametrize("kind, keep", [(kind, keep) for kind in KINDS for keep in (list, untidy)])


@every_way
def test_a_roster(steward, kind, keep):
    steward("event", "new", "Day")
    steward("player", "import", steward.write(f"a.{kind}", saved_as(kind, keep(ROSTER))))
    players = [(one["name"], one["group"], one["table"]) for one in steward.json("player", "list")["players"]]
    assert players == [("Zoë", "Grace", 2), ("李明", None, None), ("7", "Grace", None)]


@every_way
def test_results(steward, kind, keep):
    steward("event", "import", steward.write(f"a.{kind}", saved_as(kind, keep(RESULTS))), "--name", "Past")
    points = {row["player"]: row["points"] for row in steward.json("standings")["standings"]}
    assert points == {"Ann": 4, "Cara": 4, "Ben": 3}


@every_way
def test_a_catalog(steward, kind, keep):
    done = steward("catalog", "import", steward.write(f"a.{kind}", saved_as(kind, keep(CARDS))), "--game", "revival")
    assert "{name: Bake Sale, type: action, value: 4, power_ups: [Flour, Oven]}" in done.stdout


@pytest.mark.parametrize("kind", BOOKS)
def test_a_deck_list(steward, kind):
    lines = [[line] for line in (CASES / "decks/basic.txt").read_text().splitlines()]
    steward.write(f"decks/a.{kind}", saved_as(kind, lines))
    assert steward.json("deck", "check", "decks", *CASE_CATALOG)["results"][0]["verdict"] == "legal"


def test_pairings_go_out_and_come_back_with_their_scores(steward):
    start(steward, ["1", "2", "3", "4"])
    steward("pair", "--file", steward.write("a.ods", ods(Round=[["Player 1", "Player 2"], [4, 1], [2, 3]])))
    steward("pairings", "-o", "round.xlsx")
    book = openpyxl.load_workbook(steward.folder / "round.xlsx")
    headings = [cell.value for cell in book.active[1]]
    for row in (2, 3):
        for heading, games in (("wins1", 2), ("wins2", 1)):
            book.active.cell(row, headings.index(heading) + 1, games)
    book.save(steward.folder / "round.xlsx")
    steward("report", "--file", "round.xlsx")
    assert {row["player"] for row in steward.json("standings")["standings"] if row["points"]} == {"4", "2"}


@pytest.mark.parametrize("kind", BOOKS)
def test_the_first_worksheet_with_the_columns_is_read_unless_one_is_named(steward, kind):
    book = steward.write("a", BOOKS[kind](Notes=[["Bring", "a pen"]], Monday=ROSTER, Friday=[["Name"], ["Fay"]]))
    steward("event", "new", "Day")
    done = steward("player", "import", book)
    assert "Added 3" in done.stdout and '"Monday" was read' in done.stdout
    assert "Fay" in steward("player", "import", book, "--worksheet", "friday").stdout
    assert '"Monday"' in steward("player", "import", book, "--worksheet", "Sunday", exit=2).stderr


@pytest.mark.parametrize("kind", BOOKS)
def test_a_message_names_the_cell(steward, kind):
    steward("event", "new", "Day")
    book = steward.write("a", saved_as(kind, [*ROSTER, [], [], ["Ann", "Grace", "window"]]))
    assert "Sheet1!C7" in steward("player", "import", book, exit=2).stderr
    assert steward.json("player", "import", book, exit=2)["error"]["cell"] == "Sheet1!C7"


def with_a_false_size(book):
    entry = book.index(b"PK\x01\x02")
    return book[:entry + 24] + struct.pack("<I", 9) + book[entry + 28:]


def repeated(rows, columns):
    return ods_of(f'<table:table><table:table-row table:number-rows-repeated="{rows}">'
                  f'<table:table-cell table:number-columns-repeated="{columns}"><text:p>x</text:p></table:table-cell>'
                  "</table:table-row></table:table>")


OLD_CONTAINER = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1" + bytes(600)
SHEET = "xl/worksheets/sheet1.xml"
UNREADABLE = {
    "cut short": (lambda: xlsx(A=ROSTER)[:-100], "damaged"),
    "broken XML": (lambda: with_part(xlsx(A=ROSTER), SHEET, lambda xml: xml[:-20]), "damaged"),
    "a false size": (lambda: with_a_false_size(ods(A=ROSTER)), "damaged"),
    "entities": (lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
    "a formula without its value": (lambda: xlsx(A=[["Name", "Group"], ["=B1", "x"]]), "never calculated"),
    "a password in Excel": (lambda: OLD_CONTAINER + "EncryptedPackage".encode("utf-16-le"), "password"),
    "a password in LibreOffice": (lambda: zipped({
        "content.xml": b"\x9f\x02", "META-INF/manifest.xml": "<manifest><encryption-data/></manifest>"}), "password"),
    ".xls": (lambda: OLD_CONTAINER, "old .xls"),
    "another archive": (lambda: zipped({"photo.jpg": "x"}), "no .xlsx or .ods"),
    "too large": (lambda: b"PK\x03\x04" + bytes(64 << 20), "limit of 64 MiB"),
    "too large unpacked": (lambda: zipped({"content.xml": bytes(257 << 20)}), "limit of 256 MiB"),
    "too large when repeated": (lambda: repeated(1_000_000, 1_000), "limit of 256 MiB"),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_a_refusal_names_the_cause(steward, case):
    make, cause = UNREADABLE[case]
    steward("event", "new", "Day")
    message = steward("player", "import", steward.write("sheet.xlsx", make()), exit=2).stderr
    assert cause in message and "sheet.xlsx" in message and "fix:" in message


def test_a_written_workbook_is_ready_to_use(steward):
    long_name = "Bartholomew Montgomery-Featherstonehaugh"
    start(steward, ["=1+1", "007", long_name, "Dan"])
    play_round(steward)
    steward("standings", "-o", "standings.xlsx")
    sheet = openpyxl.load_workbook(steward.folder / "standings.xlsx").active
    columns = {column[0].value: column[1:] for column in sheet.columns}
    assert sheet.freeze_panes == "A2" and all(cell.font.bold for cell in sheet[1])
    assert {(cell.value, cell.data_type) for cell in columns["player"]} == {
        (name, "s") for name in ("=1+1", "007", long_name, "Dan")}
    assert [cell.value for cell in columns["points"]] == [3, 3, 0, 0]
    assert columns["gw"][0].value == pytest.approx(2 / 3, abs=1e-4)
    assert sheet.column_dimensions[columns["player"][0].column_letter].width > len(long_name)


TABLES = ["standings", "pairings", "player list", "group list", "event list", "season", "history", "event export",
          "catalog show", "catalog export --game revival", "rules"]


@pytest.mark.parametrize("command", TABLES)
def test_a_workbook_has_the_cells_of_the_csv(steward, command):
    start(steward, 5)
    steward("player", "set", "Kid 1", "Kid 2", "--group", "Grace")
    play_round(steward)
    for name in ("a.csv", "a.xlsx"):
        steward(*command.split(), *(SAMPLE if "catalog" in command else ()), "-o", name)

    def comparable(cell):
        try:
            return round(float(cell), 4) if not isinstance(cell, bool) else str(cell).lower()
        except (TypeError, ValueError):
            return cell or ""
    from_text = list(csv.reader(io.StringIO((steward.folder / "a.csv").read_text(encoding="utf-8-sig"))))
    from_book = openpyxl.load_workbook(steward.folder / "a.xlsx").active.values
    assert len(from_text) > 1
    assert [list(map(comparable, row)) for row in from_book] == [list(map(comparable, row)) for row in from_text]


def test_every_command_with_csv_takes_a_file(steward):
    for command in steward.json("commands")["commands"]:
        assert not command["csv"] or any("--output" in one["usage"] for one in command["parameters"]), command["name"]
