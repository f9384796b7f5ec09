"""A box of cards typed into a spreadsheet, and what keepers write in a catalog."""
import csv
import io

import openpyxl
import pytest
import yaml
from conftest import CASES, ROOT, changed

SHOEBOX = (ROOT / "decks/shoebox.csv").read_text()
BOX = yaml.safe_load((CASES / "faults/box.yaml").read_text())["cards"]
BUILD = ("deck", "build", "--format", "basic", "--catalog")


def cards_of(built):
    return sorted((card["name"], card["count"]) for card in built["cards"])


def imported(steward, rows):
    steward("catalog", "import", steward.write("in.csv", rows), "--game", "revival", "-o", "out.yaml", "--force")
    return {card["name"]: card for card in yaml.safe_load((steward.folder / "out.yaml").read_text())["cards"]}


def shorthand(card):
    """The cells that a player types for a card. It has none if other rows name it."""
    if card["type"] in ("partner", "power-up"):
        return {}
    cells = {key: "; ".join(value) if isinstance(value, list) else value for key, value in card.items()}
    cells["type"] = f"{cells.pop('metal', '')} {card['type']}".strip()
    if card["type"] in ("resource", "location"):
        del cells["type"]
    if "bonus" in cells:
        cells["value"] = f"+{cells.pop('bonus')}"
    return cells


def test_a_box_typed_in_the_template_is_the_same_as_its_catalog(steward):
    steward("catalog", "template", "--game", "revival", "-o", "box.xlsx")
    book = openpyxl.load_workbook(steward.folder / "box.xlsx")
    headings = [cell.value.lower().replace(" ", "_").replace("-", "_") for cell in book.active[1]]
    assert len(headings) <= 11 and book.active.max_row > 1
    for cells in filter(None, map(shorthand, BOX)):
        assert set(cells) <= set(headings)
        book.active.append([cells.get(heading) for heading in headings])
    book.save(steward.folder / "box.xlsx")
    whole = steward.json(*BUILD, CASES / "faults/box.yaml", "--collection", CASES / "faults/box.txt")
    assert steward.json(*BUILD, "box.xlsx")["average"] == whole["average"]


def test_numbers_are_taken_as_the_cards_print_them(steward):
    cards = imported(steward, "name,type,value,count\nPosters,Power-Up,+5\nPilots,Partner,2X\nPosters\n")
    assert list(cards.values()) == [{"name": "Posters", "type": "power-up"}, {"name": "Pilots", "type": "partner"}]
    steward.write("in.csv", "name,type,value\nPosters,Power-Up,+7\n")
    assert "every power-up card is 5" in steward("catalog", "import", "in.csv", "--game", "revival", exit=1).stderr


def test_a_second_row_is_a_second_copy(steward):
    line = next(line for line in SHOEBOX.splitlines(True) if line.startswith("Goats,"))
    deck = steward.write("deck.txt", "Format: basic\n4 Goats\n")
    for sheet, lacks in [(SHOEBOX, True), (SHOEBOX + line, False)]:
        mine = steward.write("mine.csv", sheet)
        said = steward("deck", "check", deck, "--catalog", mine, "--collection", mine, exit=1).stdout
        assert ("you own" in said) == lacks


@pytest.mark.parametrize("heading", ["Quantity owned", "Have", "Total Qty", "# owned"])
def test_the_counts_are_found_under_any_usual_heading(steward, heading):
    expected = cards_of(steward.json(*BUILD, steward.write("plain.csv", SHOEBOX)))
    assert cards_of(steward.json(*BUILD, steward.write("box.csv", changed(SHOEBOX, "count", heading)))) == expected


def test_a_column_that_may_be_the_counts_is_asked_about(steward):
    box = steward.write("box.csv", changed(SHOEBOX, "count", "Stash"))
    assert steward.json(*BUILD, box, exit=2)["error"]["code"] == "unclear-column"


def test_every_worksheet_of_a_box_is_read(steward):
    header, *rows = csv.reader(io.StringIO(SHOEBOX))
    book = openpyxl.Workbook()
    for kind in {row[1] for row in rows}:
        sheet = book.create_sheet(kind.title() + "s")
        for row in [header, *(row for row in rows if row[1] == kind)]:
            sheet.append(row[:1] + row[2:])
    book.save(steward.folder / "box.xlsx")
    assert cards_of(steward.json(*BUILD, "box.xlsx")) == cards_of(steward.json(*BUILD, steward.write("b.csv", SHOEBOX)))


def test_a_slip_on_a_location_is_asked_about(steward):
    box = steward.write("box.csv", changed(SHOEBOX, "; Mosquito Nets", "; Mosquitto Nets"))
    refusal = steward.json(*BUILD, box, exit=1)["error"]
    assert refusal["code"] == "misspelt-card" and "Mosquito Nets" in str(refusal)
    steward(*BUILD, box, "--force")


SHORT_BOX = "".join(row for row in SHOEBOX.splitlines(True) if ",partner," not in row and ",power-up," not in row)


def names_built(steward, box):
    return {name for name, _ in cards_of(steward.json(*BUILD, steward.write("box.csv", box)))}


@pytest.mark.parametrize("row", ["Trail Guides,partner\n", "Trail Guides\n", "Trail Guides,,,2X\n"])
def test_who_gives_one_partner_a_row_owns_no_others(steward, row):
    assert "Well Diggers" in names_built(steward, SHORT_BOX)
    assert names_built(steward, SHORT_BOX + row) & {"Well Diggers", "Trail Guides"} == {"Trail Guides"}


@pytest.mark.parametrize("name, is_used", [("Shepherd", True), ("Shepherd (Gold)", False), ("Gold Shepherd", False)])
def test_a_gold_character_stays_out_of_basic(steward, name, is_used):
    assert (name in names_built(steward, f"{SHORT_BOX}{name},,1,19,,Well Diggers\n")) == is_used


@pytest.mark.parametrize("old, new", [("Roof Raisers; Well Diggers", "Roof Raisers +5; Well Diggers +5"),
                                      ("Goats,resource,2", "Goats x2,resource,")])
def test_a_number_beside_a_name_is_no_part_of_it(steward, old, new):
    assert names_built(steward, changed(SHORT_BOX, old, new)) == names_built(steward, SHORT_BOX)


@pytest.mark.parametrize("cell", ["Soap Suds and Posters", "Soap Suds / Posters", "?"])
def test_a_cell_that_may_not_name_one_card_is_asked_about(steward, cell):
    box = steward.write("box.csv", changed(SHORT_BOX, "Soap Suds; Posters", cell))
    assert steward.json(*BUILD, box, exit=1)["error"]["code"] == "unclear-name"


def test_a_row_whose_cells_do_not_show_its_type_is_asked_for_one(steward):
    box = steward.write("box.csv", changed(SHORT_BOX, "Drummer,character", "Drummer,"))
    assert "Drummer has no type" in steward(*BUILD, box, exit=1).stderr


def test_an_import_names_each_unknown_card(steward):
    names = ["Kite", "Drum", "Flute", "Marble", "Puppet", "Yoyo"]
    rows = "".join(f"Booster {number},booster,{name}\n" for number, name in enumerate(names))
    said = steward("catalog", "import", steward.write("in.csv", "name,type,characters\n" + rows), "--game", "revival",
                   exit=1).stderr
    assert all(name in said for name in names)


def catalog(steward, name, *cards, head=""):
    rows = "".join(f"  - {one}\n" for one in cards)
    return steward.write(name, f"game: revival\nname: Ours\npartial: true\n{head}cards:\n{rows}")


def test_a_file_gives_its_set_once_and_ids_restart_in_each_set(steward):
    rice = "{name: Rice, type: resource, value: 2, resource_type: food, id: 1}"
    catalog(steward, "cards/a.yaml", rice, changed(rice, "id: 1", "id: 1F, rarity: foil"), head="set: Wave 1\n")
    catalog(steward, "cards/b.yaml", changed(rice, "Rice", "Corn"), head="set: Wave 2\n")
    steward("catalog", "check", "cards", "--strict")
    assert "Wave 2" in steward("catalog", "show", "Corn", "--catalog", "cards").stdout
    catalog(steward, "cards/b.yaml", changed(rice, "Rice", "Corn"), head="set: Wave 1\n")
    steward("catalog", "check", "cards", exit=1)


def test_a_misspelt_set_and_a_huge_value_each_get_a_warning(steward):
    path = catalog(steward, "cards.yaml", "{name: Ann, type: character, value: 400, set: Wave 3}",
                   "{name: Bo, type: character, value: 4, set: wave3}")
    found = steward.json("catalog", "check", path, "--strict", exit=1)["diagnostics"]
    assert sorted(one["code"] for one in found) == ["large-value", "set-spelling"]


def test_the_path_of_a_picture_is_encoded(steward):
    path = catalog(steward, "cards.yaml", '{name: Ann, type: character, value: 4, image: "pics/No #1.png"}')
    assert "No%20%231.png" in steward("print", "cards", "--catalog", path, "-o", "-").stdout
