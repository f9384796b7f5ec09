"""Commands that are each fine alone, in the combinations that could go wrong."""
import pytest
from conftest import ROOT
from events import play_round, start

LEAGUE = (ROOT / "tournaments/league-night.yaml").read_text()


def report_open(steward):
    for match in steward.json("status")["open_tables"]:
        steward("report", match["table"], "2-0")


@pytest.mark.parametrize("other", "BCDEF")
def test_a_round_robin_stays_complete_after_a_swap_in_a_later_round(steward, other):
    start(steward, list("ABCDEF"), "--system", "round-robin")
    play_round(steward)
    same_table = any({m["player1"], m["player2"]} == {"A", other} for m in steward.json("pair")["matches"])
    steward("pair", "--swap", "A", other, exit=1 if same_table else 0)
    report_open(steward)
    while steward.json("status")["next"] == "steward pair":
        play_round(steward)
    pairs = {frozenset((m["player1"], m["player2"])) for m in steward.json("event", "export")["matches"]}
    assert len(pairs) == 15


def test_a_round_robin_with_byes_names_what_an_absence_left_unplayed(steward):
    start(steward, 4, "--system", "round-robin", "--rule", "rest-round=win")
    steward("player", "sit-out", 1, "--round", 2)
    for _ in range(3):
        play_round(steward)
    assert "unplayed: Kid 0 v" in steward("event", "finish").stdout


def test_a_match_loss_holds_until_it_is_withdrawn(steward):
    start(steward, 4)
    steward("pair")
    for _ in range(2):
        steward("penalty", 1, "match-loss", "--reason", "late")
    steward("report", "--winner", 1, "2-0", "--correct", exit=1)
    steward("penalty", 1, "match-loss", "--withdraw")
    steward("report", "--winner", 1, "2-0")
    assert steward.json("player", "show", 1)["penalties"] == []


def test_a_game_loss_must_show_in_the_score_and_is_not_simulated(steward):
    steward("event", "run", ROOT / "tournaments/spring-cup.yaml")
    table = steward.json("status")["open_tables"][0]
    steward("penalty", table["player1"], "game-loss", "--reason", "late")
    steward("report", "--auto")
    assert steward.json("status")["open_tables"] == [table]
    steward("report", table["table"], "2-0", exit=1)
    steward("report", table["table"], "2-1")


def test_running_a_file_again_names_what_it_changes_and_notices_a_respelling(steward):
    steward("event", "run", steward.write("night.yaml", LEAGUE))
    steward("player", "reinstate", "Femi")
    steward("event", "set", "--rounds", 4)
    done = " ".join(steward.json("event", "run", "night.yaml")["done"])
    assert "dropped Femi" in done and "4 rounds" in done
    assert "lacks Grace" in steward("event", "run", steward.write("night.yaml", LEAGUE.replace("Grace", "Gracie")),
                                    exit=1).stderr


def test_an_imported_knockout_is_put_back_into_its_bracket(steward):
    semis = "round,player1,player2,score\n1,A,B,2-0\n1,C,D,2-1\n"
    words = ["event", "import", "-", "--name", "Cup", "--system", "knockout"]
    assert "without having won" in steward(*words, stdin=semis + "2,A,D,2-0\n", exit=2).stderr
    steward(*words, stdin=semis + "2,B,D,2-0\n2,C,A,2-0\n")
    assert [row["player"] for row in steward.json("standings")["standings"]] == list("CABD")


def test_the_lot_for_a_cut_ignores_the_order_of_entry(steward):
    finals = []
    for names in ("ABCDEF", "FEDCBA"):
        steward.env["STEWARD_DB"] = f"{names}.db"
        start(steward, list(names), "--rounds", 1, "--cut", 2)
        play_round(steward, "1-1")
        final = steward.json("pair")
        assert "by a random draw" in final["notices"][-1]
        finals.append(final["matches"])
    assert finals[0] == finals[1]


def test_one_undo_too_many_stops_at_the_start_and_the_history_stays(steward):
    start(steward, 2)
    steward("event", "finish")
    steward("event", "new", "Mistake")
    steward("undo")
    steward("undo", exit=1)
    assert len(steward.json("history", "--event", "Mistake")["history"]) == 2
    assert [event["name"] for event in steward.json("event", "list")["events"]] == ["Day"]
    steward("event", "new", "Mistake")
    assert len(steward.json("history", "--event", "Mistake")["history"]) == 1


def test_divisions_are_redrawn_and_renamed_one_at_a_time(steward):
    steward("event", "new", "Day", "--division", "Tots", "--division", "Typo", "--seed", 1)
    steward("player", "import", "-", stdin="Tots:\nA\nB\nTypo:\nC\nD\n")
    play_round(steward)
    assert "--division" in steward("pair", "--redo", "--discard", exit=2).stderr
    steward("event", "set", "--division", "Typo", "--name", "Teens")
    assert [division["name"] for division in steward.json("status")["divisions"]] == ["Tots", "Teens"]
    steward("report", "--file", "-", stdin="division,table,score\nTeens,1,2-1\n", exit=1)


def test_a_file_names_players_by_whole_words_and_byes_only_where_they_are(steward):
    start(steward, ["Brian Cox", "Joanna Day", "Cy"])
    steward("pair", "--file", "-", stdin="player1,player2\nIan,Ann\nCy,\n", exit=2)
    steward("pair", "--file", "-", stdin="player1,player2\nBrian,Day\nCy,\n")
    steward("report", "--file", "-", stdin="player1,player2,score\nBrian,BYE,2-0\n", exit=1)
    steward("report", "--file", "-", stdin="player1,player2,score\nCy,BYE,2-0\n")
    assert len(steward.json("player", "import", "-", stdin="Al Lee\nFirst, Tom\nBo\n")["players"]) == 3
