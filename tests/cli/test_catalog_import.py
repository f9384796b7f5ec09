"""`catalog import`, `export` and `learn`."""
import pytest
import yaml
from conftest import CASES, ROOT
from schemas import schema_errors

CATALOG = (CASES / "catalog.yaml").read_text()
AWKWARD = """
game: revival
name: "Odd; cards, all"
partial: true
invented: true
cards:
  - {name: "Ready; Set", type: power-up, id: "007", aliases: ["Go, go"], text: "Two\\nlines, \\"quoted\\""}
  - {name: "=Sum", type: power-up, aliases: [none], set: "1.0"}
  - {name: "Salt, Pepper", type: power-up, aliases: []}
  - {name: "[Draft] A|B", type: power-up}
  - {name: Cook, type: action, value: 0, power_ups: ["Ready; Set", "=Sum", "[Draft] A|B"]}
  - {name: Season, type: action, value: 1, power_ups: ["Salt, Pepper"]}
  - {name: Shop, type: action, value: 1, power_ups: ["Not, Entered", Nor This]}
  - {name: Rest, type: action, value: 1, power_ups: []}
  - {name: Later, type: action, incomplete: true}
  - {name: "No", incomplete: true, rarity: rare, x-artist: Ada}
restrictions:
  - {card: Cook, copies: 0, from: 2001-01-01, until: 2001-06-30, format: basic, reason: "Misprint, 1st run"}
  - {card: Cook, copies: 2}
  - {card: Not Entered Yet, copies: 1, from: 2099-01-01}
"""


def normal(text):
    def plain(value):
        if isinstance(value, dict):
            return {key: plain(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return plain(value[0]) if len(value) == 1 else [plain(inner) for inner in value]
        return str(value).strip()
    return plain(yaml.safe_load(text))


@pytest.mark.parametrize("text", [AWKWARD, CATALOG, *(p.read_text() for p in sorted(ROOT.glob("decks/catalogs/*")))],
                         ids=lambda text: yaml.safe_load(text)["name"])
@pytest.mark.parametrize("file", ["cards.csv", "cards.xlsx"])
def test_export_and_import_lose_nothing(steward, text, file):
    steward("catalog", "export", steward.write("in.yaml", text), "-o", file)
    imported = steward("catalog", "import", file, "--game", yaml.safe_load(text)["game"]).stdout
    assert normal(imported) == normal(text)
    assert schema_errors("catalog", imported) == []


def test_only_custom_fields_add_to_the_columns_of_an_export(steward):
    plain, awkward = (steward("catalog", "export", steward.write("in.yaml", text)).stdout.splitlines()[0]
                      for text in (CATALOG, AWKWARD))
    assert awkward == plain + ",x-artist"
    assert ",incomplete,catalog,partial,invented,rarity,image,restriction_copies," in plain


def test_a_spreadsheet_that_serves_as_a_catalog_applies_its_restrictions(steward):
    banned = steward.write("in.yaml", CATALOG + "restrictions: [{card: Rice, copies: 0}]\n")
    steward("catalog", "export", banned, "-o", "cards.xlsx")
    checked = steward("deck", "check", CASES / "decks/basic.txt", "--catalog", "cards.xlsx", exit=1)
    assert "Rice is banned" in checked.stdout


def test_a_restriction_may_stand_on_its_cards_row(steward):
    sheet = steward.write("a.csv", "Name,Type,Restriction copies\nPens,Power-Up,1\nInk,Power-Up,\n")
    imported = yaml.safe_load(steward("catalog", "import", sheet, "--game", "revival").stdout)
    assert (len(imported["cards"]), imported["restrictions"]) == (2, [{"card": "Pens", "copies": 1}])


@pytest.mark.parametrize("cells, message", [
    (",,,", "how many copies"), ("many,,,", "many"), ("0,soon,,", "soon"), ("0,,,casual", "casual"),
    ("0,2031-02-01,2031-01-01,", "ends before it starts")])
def test_a_faulty_restriction_is_refused_at_its_row(steward, cells, message):
    sheet = steward.write("a.csv",
                          "name,type,restriction_copies,restriction_from,restriction_until,restriction_format\n"
                          f"Pens,power-up,,,,\nPens,restriction,{cells}\n")
    refusal = steward("catalog", "import", sheet, "--game", "revival", exit=1).stderr
    assert "a.csv:3" in refusal and message in refusal


def test_import_reads_a_spreadsheet_as_people_keep_it(steward):
    sheet = ("Our cards;;;;;\n\nCard Type;Card Name;Points;Power Ups;Power-Up 1;Owner\n"
             "Power Up;Pens, Paper;;;;Sam\npower-up;Café;-;n/a;;\n;;;;;\n"
             "Action;Draw;3,0;Pens, Paper, Café;;\nAction;Sip;2;;Café;\nAction;Rest;1;;;\n")
    done = steward("catalog", "import", steward.write("a.csv", sheet.encode("cp1252")), "--game", "revival",
                   "--encoding", "windows-1252")
    assert [(card["name"], card["value"], card["power_ups"]) for card in yaml.safe_load(done.stdout)["cards"][2:]] == [
        ("Draw", 3, ["Pens, Paper", "Café"]), ("Sip", 2, ["Café"]), ("Rest", 1, [])]
    assert "Our cards" in done.stderr and "Owner" in done.stderr


def test_import_tells_a_stack_from_stacks(steward):
    sheet = steward.write("a.csv", "Name,Type,Stack,Position,Of,Trivia green\nAda,Story,A,1,1,Who?\n")
    assert yaml.safe_load(steward("catalog", "import", sheet, "--game", "church-history").stdout)["cards"] == [
        {"name": "Ada", "type": "story", "stack": "A", "position": 1, "of": 1, "trivia": {"green": "Who?"}}]


def test_import_reports_every_faulty_row_and_writes_nothing(steward):
    sheet = steward.write("a.csv", "name,type,value,characters\nDraw,character,x,\n,partner,,\nSip,booster,,Tea\n")
    report = steward.json("catalog", "import", sheet, "--game", "revival", "-o", "out.yaml", exit=1)
    assert [one["line"] for one in report["error"]["diagnostics"]] == [2, 3, 4]
    assert not (steward.folder / "out.yaml").exists()


def test_import_passes_over_dashes_in_numbered_columns(steward):
    rows = "Name,Type,Value,Power-Up 1,Power-Up 2\nSale,Action,4,Flour,-\nFlour,Power-Up,-,n/a,-\n"
    made = steward("catalog", "import", steward.write("cards.csv", rows), "--game", "revival").stdout
    assert yaml.safe_load(made)["cards"] == [
        {"name": "Sale", "type": "action", "value": 4, "power_ups": ["Flour"]}, {"name": "Flour", "type": "power-up"}]


def test_learnt_cards_never_make_a_deck_legal(steward):
    typed = (CASES / "decks/basic-as-typed.txt").read_text().replace("12 Baskets", "1 12 Baskets")
    steward("catalog", "learn", steward.write("typed.txt", typed), CASES / "decks/competitive.txt", "-o", "out.yaml")
    learnt = (steward.folder / "out.yaml").read_text()
    types = {card["name"]: card.get("type") for card in yaml.safe_load(learnt)["cards"]}
    assert (types["12 Baskets"], types["Quiet Day"], types["Fun Run"]) == ("resource", "field-event", None)
    assert yaml.safe_load(learnt)["partial"] and schema_errors("catalog", learnt) == []
    steward("catalog", "check", "out.yaml", exit=3)
    for deck in ("basic-as-typed.txt", "competitive.txt"):
        steward("deck", "check", CASES / "decks" / deck, "--catalog", "out.yaml", exit=3)


def test_learn_keeps_what_is_known_and_warns_of_slips(steward):
    deck = steward.write("deck.txt", "Resources\n2 Well\nBicycel\nGoats\n")
    other = steward.write("other.txt", "Partner: Goats")
    done = steward("catalog", "learn", deck, other, "--catalog", CASES / "catalog.yaml")
    cards = yaml.safe_load(done.stdout)["cards"]
    assert cards[:-2] == yaml.safe_load(CATALOG)["cards"] and cards[-1]["name"] == "Goats"
    assert 'looks much like "Bicycle"' in done.stderr and "other.txt:1: warning: Goats" in done.stderr
    steward("catalog", "learn", CASES / "decks/basic-as-typed.txt", exit=1)
