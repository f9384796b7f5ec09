"""The board, in a real browser."""
import itertools
import re

import pytest
from browser import Window
from events import report_open_tables

FIRST = "Ava Ben Chloe Daniel Elijah Faith Grace Hannah Isaac Josiah Kezia Levi Micah Naomi Olivia Priscilla Ruth"
LAST = "Lee Okafor Smith Díaz Park Johnson Nguyen Brown Williams Patel Garcia Kim Adeyemi Thompson Rodriguez Miller Obi"
NAMES = [f"{first} {last}" for last, first in itertools.product([*LAST.split(), "Hill"], FIRST.split())]
SIZES = [(1280, 720), (1920, 1080)]

# Lists the text that reaches outside the window, or outside the row, box or panel that it belongs to.
CUT_OFF = """(() => {
  const found = [], walker = document.createTreeWalker(document.getElementById("screen"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const range = document.createRange(), owner = walker.currentNode.parentElement;
    range.selectNodeContents(walker.currentNode);
    const text = range.getBoundingClientRect(), slack = 0.2 * parseFloat(getComputedStyle(owner).fontSize);
    const boxes = [new DOMRect(0, 0, innerWidth, innerHeight), ...["li, .match > div", ".body, section > *, aside"]
      .map((selector) => owner.closest(selector)).filter(Boolean).map((box) => box.getBoundingClientRect())];
    if (text.width && boxes.some((box) => text.left < box.left - 1 || text.right > box.right + 1 ||
                                          text.top < box.top - slack || text.bottom > box.bottom + slack))
      found.push(walker.currentNode.data);
  }
  return found;
})()"""


@pytest.fixture
def window(steward):
    with Window(steward) as opened:
        yield opened


def enter(steward, names, *options, divisions=("Open",), event="Spring Cup"):
    steward("event", "new", event, "--seed", 1, *options, *(f"--division={name}" for name in sorted(set(divisions))))
    rows = zip(names, itertools.cycle(["Grace Chapel", "Calvary", "Hope"]), itertools.cycle(divisions))
    steward("player", "import", "-", "--event", event, "--force",
            stdin="name,church,division\n" + "".join(",".join(row) + "\n" for row in rows))


def screens(steward, window, *options):
    """Returns the text of each screen at the larger size, and checks that nothing is cut off at either."""
    steward("print", "board", "-o", "board.html", "--seconds", 600, *options)
    for size in SIZES:
        window.open("board.html", *size)
        count = re.search(r"Screen 1 of (\d+)", window.text())
        texts = []
        for _ in range(int(count[1]) if count else 1):
            assert window.value(CUT_OFF) == []
            texts.append(window.text())
            window.press("ArrowRight")
    return texts


@pytest.mark.parametrize("children, most_screens", [(8, 1), (70, 1), (300, 4)])
def test_it_shows_what_the_moment_calls_for(steward, window, children, most_screens):
    enter(steward, NAMES[:children], "--rounds", 1, "--cut", 8 if children > 8 else 4, "--third-place")
    assert "Welcome" in screens(steward, window)[0]
    matches = steward.json("pair")["matches"]
    steward("clock", 25)
    shown = screens(steward, window)
    assert len(shown) <= most_screens and all(re.search(r"2\d:\d\d", text) for text in shown)
    seats = {name: int(table) for name, table in re.findall(r"(?m)^(\w+ \w+).*\n(\d+)$", "\n".join(shown))}
    assert {name: seats[name] for name in NAMES[:children]} == {
        name: match["table"] for match in matches for name in match["players"]}
    assert window.value("parseFloat(getComputedStyle(document.querySelector('#screen ol')).fontSize)") >= 28

    report_open_tables(steward)
    shown = "".join(screens(steward, window))
    assert "go on to the knockout" in shown and "Church cup" in shown
    last_in = steward.json("standings")["standings"][7 if children > 8 else 3]["player"]
    assert window.value("document.querySelector('#source .cut bdi').textContent") == last_in
    steward("pair")
    bracket, = screens(steward, window)
    assert "Final" in bracket and "Third place" in bracket
    while steward.json("status")["next"] != "steward event finish":
        report_open_tables(steward)
        steward("pair", exit=None)
    champions, = screens(steward, window)
    assert f"1st place\n{steward.json('standings')['standings'][0]['player']}" in champions


def test_two_divisions_share_a_screen_with_a_clock_and_tables_each(steward, window):
    enter(steward, NAMES[:70], divisions=["Juniors", "Seniors"])
    steward("event", "set", "--division", "Seniors", "--first-table", 31)
    tables = {(match["division"], match["table"]) for match in steward.json("pair")["matches"] if match["table"]}
    assert tables == {*(("Juniors", n) for n in range(1, 18)), *(("Seniors", n) for n in range(31, 48))}
    steward("clock", 15, "--division", "Juniors")
    steward("clock", 35, "--division", "Seniors")
    shown, = screens(steward, window)
    assert re.findall(r"(\d)\d:\d\d", shown) == ["1", "3"]
    steward("clock", 0, "--division", "Juniors")
    assert [bool(one["clock"]) for one in steward.json("status")["divisions"]] == [False, True]


@pytest.mark.parametrize("divisions, system", [("ABC", "swiss"), ("ABCD", "swiss"), ("AABAC", "swiss"), ("A", "teams")])
def test_seventy_children_are_one_screen_however_they_are_divided(steward, window, divisions, system):
    enter(steward, NAMES[:70], "--system", system, divisions=divisions)
    steward("pair")
    steward("clock", 25)
    assert len(screens(steward, window)) == 1


def test_the_longest_names_and_every_kind_of_content_fit(steward, window):
    long = ["Wolfeschlegelstein " * 10 + "Jr", "王小明" * 12, "W" * 60]
    enter(steward, long + NAMES[:12], "--system", "double-elimination", event="A Very Long Title " * 10)
    steward("player", "add", "<b>Bold & co")
    steward("pair")
    steward("clock", 120)
    report_open_tables(steward)
    steward("pair")
    for content in ("pairings", "standings", "bracket", "groups", "champion"):
        shown = "".join(screens(steward, window, "--show", content))
        assert {"groups": "Calvary", "champion": "In the lead so far"}.get(content, "<b>Bold & co") in shown


def test_more_screens_turn_by_themselves(steward, window):
    enter(steward, NAMES[:300])
    steward("print", "board", "-o", "board.html", "--seconds", 1)
    window.open("board.html")
    window.until_shown("Screen 2 of")


def test_a_room_of_two_games_names_the_child_who_is_seated_in_both(steward, window):
    enter(steward, NAMES[:6])
    enter(steward, [NAMES[0], *NAMES[10:13]], "--game", "saints", event="Circle")
    for event in ("Spring Cup", "Circle"):
        steward("pair", "--event", event)
    shown, = screens(steward, window, "--all-events")
    assert re.search(rf"{NAMES[0]} is seated at table \d in Spring Cup and table 1 in Circle", shown)
    warnings = steward.json("print", "board", "--all-events")["diagnostics"]
    assert [one["code"] for one in warnings] == ["shared-tables", "seated-twice"]
    assert "--first-table 4" in warnings[0]["fix"]
    steward("report", 1, 4, 3, 2, 1, "--event", "Circle")
    assert "is seated" not in screens(steward, window, "--all-events")[0]


def test_it_refuses_to_show_what_there_is_not(steward):
    enter(steward, NAMES[:4])
    assert "--show" in steward("print", "board", "--show", "bracket", exit=1).stderr
