"""The desk, from a pipe and at a terminal."""
import json
import re
import subprocess

import pytest
from conftest import BINARY, ROOT, SAMPLE
from events import start
from terminal import Conversation

NAMES = ["Rosa Díaz", "Tom O'Brien", "Match Lee", "Kid 12"]


def results(steward, *options):
    return [match["result"] for match in steward.json("pairings", *options)["matches"]]


@pytest.fixture
def paired(steward):
    start(steward, NAMES)
    steward("pair")
    return steward


def test_a_round_of_20_slips_takes_at_most_140_keys(steward):
    start(steward, 40)
    matches = steward.json("pair")["matches"]
    keys = "".join(f"{table} 21\n" for table in range(1, 21))
    shown = steward("desk", stdin=keys).stdout
    assert len(keys) <= 140 and [result["score"] for result in results(steward)] == [[2, 1, 0]] * 20
    assert all(f"{match['player1']} 2-1 {match['player2']}" in shown for match in matches)
    assert "Still playing: tables 2 to 20." in shown and "Next: pair\n" in shown
    assert len(steward.json("history")["history"]) == 3 + 20


@pytest.mark.parametrize("line, score", [
    ("1 21", [2, 1, 0]), ("1 0-2", [0, 2, 0]), ("1 02", [0, 2, 0]), (" 1\t1 2 ", [1, 2, 0]), ("1 111", [1, 1, 1]),
    ("1 2 - 1", [2, 1, 0]), ("1 2:0", [2, 0, 0]), ("1 10 --at-time", [1, 0, 0]), ("1 draw", [0, 0, 0]),
    ("steward report 1 2-0", [2, 0, 0]), ("Report 1 2-0", [2, 0, 0]), ("\ufeff1 21\r", [2, 1, 0])])
def test_a_slip_by_its_table(paired, line, score):
    paired("desk", stdin=line + "\n")
    assert results(paired)[0]["score"] == score


@pytest.mark.parametrize("line, winner", [
    ("Rosa 2-0", NAMES[0]), ("rosa diaz 21", NAMES[0]), ("O'Brien 2-1", NAMES[1]), ("\"Tom O'Brien\" 20", NAMES[1]),
    ("Match 2-0", NAMES[2]), ("Match Lee 2-0", NAMES[2]), ("Kid 12 21", NAMES[3]), ("#2 20", NAMES[1])])
def test_a_slip_by_its_winner(paired, line, winner):
    paired("desk", stdin=line)
    assert [result["winner"] for result in results(paired) if result] == [winner]


@pytest.mark.parametrize("game, line, field, value", [
    ("saints", "1 12 9 4 7", "points", [12, 9, 4, 7]), ("timeline", "1 21", "points", [21]),
    ("saints", "Rosa Díaz=5 Match Lee=5, Kid 12=5 Tom=5", "points", [5] * 4),
    ("commission", "1 win 6 9 Match Lee=absent", "absent", ["Match Lee"]),
    ("commission", "1 won --ended 6 --spirit 9", "ended", 6)])
def test_a_slip_of_another_game(steward, game, line, field, value):
    start(steward, NAMES, "--game", game)
    steward("desk", stdin=f"pair\n{line}\n")
    assert results(steward)[0][field] == value


@pytest.mark.parametrize("line, cause", [
    ("1 31", "not a best-of-three score"), ("9 21", "no table 9"), ("Rosa 0-2", "not a win"), ("1 2", "not a score"),
    ("standigs", "did you mean `standings`"), ('player add "Eve', "quote is not closed"), ("desk", "desk already"),
    ("player import -", "standard input"), ("next", "no result yet"), ("use Nowhere", "no event called"),
    ("check-in 3-9", "not a range"), ("Fay Wu", "`add Fay Wu`"), ('""', "no command")])
def test_a_bad_line_is_explained_and_the_desk_goes_on(paired, line, cause):
    done = paired("desk", stdin=f"\n# a remark\n{line}\n2 20\n", exit=None)
    assert done.returncode != 0 and done.stderr.startswith("<stdin>:3: error") and cause in done.stderr
    assert [bool(result) for result in results(paired)] == [False, True]


def test_u_undoes_and_q_leaves(paired):
    paired("desk", stdin="1 21\n2 21\nu\nq\nu\n")
    assert [bool(result) for result in results(paired)] == [True, False]


def test_its_options_hold_for_every_line_without_a_warning(steward):
    for name in "AB":
        steward("event", "new", name, "--db", "club.db")
    done = steward("desk", "--db", "club.db", "--event", "A", *SAMPLE, stdin="add X, Y\npair\n1 21\nevent list\n")
    assert done.stderr == "" and "--db" not in done.stdout and not (steward.folder / "steward.db").exists()
    assert results(steward, "--db", "club.db", "--event", "A")[0]["score"] == [2, 1, 0]


def test_a_file_from_windows_powershell(paired):
    subprocess.run([BINARY, "desk"], cwd=paired.folder, env=paired.env, check=True,
                   input="Díaz 21\r\nplayer add Zoë\r\n".encode("utf-16"))
    assert paired.json("player", "list")["players"][-1]["name"] == "Zoë"


def test_each_line_is_saved_when_it_is_answered_and_no_lock_is_held(paired):
    with subprocess.Popen([BINARY, "desk", "--json"], cwd=paired.folder, env=paired.env, stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, text=True) as desk:
        print("1 21", file=desk.stdin, flush=True)
        assert json.loads("".join(iter(desk.stdout.readline, "}\n")) + "}")["changed"]
        paired("report", 2, "2-0")
        desk.kill()
    assert all(results(paired))


def test_at_a_terminal_it_has_tab_and_history(steward):
    steward.write("sign ups.txt", "\n".join([*NAMES[:2], "Rory Hill", "Zoë Lee"]))
    with Conversation(steward, "desk") as desk:
        def enter(keys, answer):
            desk.until("desk>")
            desk.type(keys)
            return desk.until(answer)

        assert "steward.db" in desk.until("Event:")
        desk.type("\r")
        enter("ev\tnew Día\r", "Next: add NAME...")
        enter("imp\tsi\t\r", "Added 4 players")
        enter("pair\r", "or name the winner")
        enter("ro\t", "Rory Hill, Rosa Díaz")
        desk.type("s\t21\r")
        desk.until("Still playing: table")
        enter("u\r", "Undid")
        enter("\x1b[A\x1b[A\r", "Still playing: table")
        enter("nonsense\r", "there is no command")
        enter("q\r", "q")
        assert desk.exit_code() == 0
    assert [result["winner"] for result in results(steward) if result] == ["Rosa Díaz"]


def test_an_incomplete_check_does_not_hide_a_failed_line(steward):
    steward("desk", stdin=f"status\ndeck check '{ROOT / 'decks/basic/first-deck.txt'}'\n", exit=2)


def names(steward, *options):
    return [player["name"] for player in steward.json("player", "list", *options)["players"]]


@pytest.mark.parametrize("line, entered", [
    ("add Ann Lee", ["Ann Lee"]), ("player add Ann Lee", ["Ann Lee"]), ("add Mary Jane Smith", ["Mary Jane Smith"]),
    ("player add Ben Ortiz, Cara Diaz", ["Ben Ortiz", "Cara Diaz"]), ("player add “Ann Lee”", ["Ann Lee"]),
    ("Add Ann,Ben Obi and Cy", ["Ann", "Ben Obi", "Cy"]), ("player add Juan de la Cruz", ["Juan de la Cruz"]),
    ("add ‘Jo O’Hara’, “Lee, Jr”", ["Jo O’Hara", "Lee, Jr"]), ("player add Sam Lee (2)", ["Sam Lee (2)"]),
    ('player add Ann Ben "Rosa Díaz" Dan', ["Ann", "Ben", "Rosa Díaz", "Dan"]),
    ("player add Ann Ben Cara", ["Ann", "Ben", "Cara"]), ("add --group Lee Ann Lee", ["Ann Lee"])])
def test_new_names_need_no_quotes(steward, line, entered):
    steward("desk", stdin=f"event new Spring Kids Cup\n{line}\n")
    assert names(steward, "--event", "Spring Kids Cup") == entered


@pytest.mark.parametrize("typed, present", [
    ("player check-in Noah Davis", [1]), ("check-in noah davis Ava 5", [1, 3, 5]), ("check-in\u00a05", [5]),
    ("Check-in 2-4", [2, 3, 4]), ("check-in Ava, Noah Smith", [2, 3]), ("check-in Kid 12", [5]),
    ("check-in Ava Smith", []), ("check-in Noah Davs", [])])
def test_known_names_need_no_quotes_and_a_wrong_surname_finds_nobody(steward, typed, present):
    start(steward, ["Noah Davis", "Noah Smith", "Ava Davis", "Eli Park", "Kid 12"])
    steward("desk", stdin=typed, exit=0 if present else 2)
    assert [one["number"] for one in steward.json("player", "list")["players"] if one["present"]] == present


def test_the_other_arguments_need_no_quotes_either(paired):
    paired("desk", stdin="rename Rosa Díaz to Rosa María Díaz\nset Match Lee --group Grace Chapel\n"
                         "penalty Tom O'Brien note --reason ran in the hall\nreport --winner Match Lee 2-0\n"
                         "u\npair --swap Tom O'Brien Match Lee\n")
    rosa, _, match, _ = paired.json("player", "list")["players"]
    assert (rosa["name"], match["group"]) == ("Rosa María Díaz", "Grace Chapel")
    assert "(note): ran in the hall" in paired("player", "show", "Tom").stdout


@pytest.mark.parametrize("slip, figures", [
    ("2 lost 5 8", [5, 8, None]), ("2 lost 5 8 3", [5, 8, 3]), ("2 won 6 9", [6, 9, 0])])
def test_the_figures_of_the_great_commission_come_in_the_order_of_its_slip(steward, slip, figures):
    start(steward, 8, "--game", "commission")
    steward("desk", stdin=f"pair\n{slip}\n")
    assert [results(steward)[1][name] for name in ("ended", "spirit", "world_left")] == figures


def test_next_plays_an_event_through_and_every_answer_ends_with_one_step(steward):
    lines = ["event new Cup --rounds 1", "add Ann Lee, Ben Obi", "list", "next", "nonsense", "1 21", "next"]
    shown = steward("desk", stdin="\n".join(lines), exit=2).stdout
    assert re.findall("Next: (.*)", shown) == [
        "add NAME...", "pair", "pair", *["type the result of table 1, like 1 2-1"] * 2, "event finish",
        "print results --open"]
    assert steward.json("status")["finished"]


def test_a_pipe_gets_its_data_alone_and_is_asked_nothing(steward):
    assert "event new NAME" in steward("desk", stdin="next\nSpring Cup\n", exit=2).stderr
    start(steward, NAMES)
    assert steward("desk", stdin="standings --csv").stdout == steward("standings", "--csv").stdout


def test_help_is_one_screen(steward):
    shown = steward("desk", stdin="help").stdout
    assert len(shown.splitlines()) <= 24 and max(map(len, shown.splitlines())) < 80 and "JSON" not in shown
    assert "completions" in steward("desk", stdin="help all").stdout


def test_use_moves_between_the_events_of_a_room(steward):
    steward("desk", stdin="event new Spring Cup\nadd Ann\nevent new Saints Circle --game saints\nadd Ben\n"
                          "use cu\nevent set --name Autumn Cup\nadd Cy\nuse Saints Circle\nadd Di, Ed\n"
                          "use Autumn Cup\nu\n")
    assert names(steward, "--event", "Autumn Cup") == ["Ann"]
    assert names(steward, "--event", "Saints Circle") == ["Ben", "Di", "Ed"]


def test_what_a_newcomer_types_is_taken_or_gets_useful_advice(steward):
    start(steward, ["Ann", "Ben", "Cara", "Dan"], "--rounds", 1, "--cut", 2)
    steward("desk", stdin="pair\ntable 1 2-1\nTable 2 0-2\npair\n")
    assert "--round" in steward("desk", stdin="2 2-1 --correct\n", exit=1).stderr
    advice = steward("desk", stdin="Ann went home\n", exit=2).stderr
    assert "drop NAME" in advice and "add Ann" not in advice
