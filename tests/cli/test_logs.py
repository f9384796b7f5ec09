"""A log is an event of one game."""
import pytest

GAMES = {
    "match": ("revival", ["Ann", "Ben", "2-1"], ["Ben", "Cy", "2-0"]),
    "saints": ("saints", ["Ann=12", "Ben=9"], ["Ben=5", "Cy=4"]),
    "commission": ("commission", ["--players", "Ann", "--won"], ["--players", "Ben,Cy", "--lost"]),
    "timeline": ("timeline", ["Ann", "--won"], ["Ben", "--placed", 31]),
}


def players(answer):
    return [row["player"] for row in answer["standings"]]


def events(steward):
    return [(event["name"], event["game"], event["log"]) for event in steward.json("event", "list")["events"]]


@pytest.fixture(params=GAMES)
def command(request, steward):
    _, first, second = GAMES[request.param]
    steward(request.param, "record", *first, "--date", "2025-01-10")
    steward(request.param, "record", *second, "--date", "2025-02-10")
    return request.param


def test_it_has_standings_pages_and_certificates(steward, command):
    assert [event[1:] for event in events(steward)] == [(GAMES[command][0], True)]
    results = steward.json(command, "results")
    assert [(row["player"], row["rank"]) for row in results["standings"]] == [
        (row["player"], row["rank"]) for row in steward.json("standings")["standings"]]
    assert players(results)[0] == ("Ben" if command == "saints" else "Ann")
    page = steward("print", "standings").stdout
    assert "Ann" in page and "2 games" in page and "Swiss" not in page
    certificates = steward("print", "certificates", "--top", 1).stdout
    assert "10 January 2025 to 10 February 2025" in certificates and "Provisional" not in certificates


def test_it_can_be_limited_to_some_days(steward, command):
    assert "Ann" not in players(steward.json(command, "results", "--since", "2025-02-10"))
    assert players(steward.json(command, "results", "--until", "2025-02-09"))[0] == "Ann"
    assert "Cy" not in players(steward.json("standings", "--until", "2025-01-10"))
    assert "Ann" not in steward("print", "certificates", "--since", "2025-02-01").stdout
    assert players(steward.json(command, "results", "--since", "2026-01-01")) == []
    steward(command, "results", "--since", "2025-02-01", "--until", "2025-01-01", exit=2)


def test_a_game_keeps_its_number_and_takes_its_players_with_it(steward, command):
    before = steward.json(command, "results")
    steward(command, "remove", 1)
    assert "Ann" not in [player["name"] for player in steward.json("player", "list")["players"]]
    assert steward.json(command, "record", *GAMES[command][1])["game"] == 3
    steward("event", "check")
    steward("undo")
    steward("undo")
    assert steward.json(command, "results") == before


@pytest.mark.parametrize("words", ["pair", "report 1 2-0", "player add Di", "pairings", "print slips", "clock 5",
                                   "print bracket", "player drop Ben", "event set --add-division Juniors"])
def test_it_cannot_be_played_as_a_tournament(steward, words):
    steward("match", "record", "Ann", "Ben", "2-0", "--event", "Home")
    assert steward.json(*words.split(), "--event", "Home", exit=1)["error"]["code"] == "is-a-log"


def test_each_game_goes_to_its_own_log_and_outlives_the_event(steward):
    steward("desk", stdin="event new Cup\nplayer add Di, Ed\npair\n")
    for command, (_, first, _) in GAMES.items():
        steward(command, "record", *first)
    steward("report", 1, "2-0")
    steward("event", "delete", "Cup", "--force")
    assert events(steward) == [("Rise of Revival", "revival", True), ("SAINTS", "saints", True),
                               ("The Great Commission", "commission", True), ("TIMELINE", "timeline", True)]
    steward("player", "rename", "Ann", "Anne")
    assert {players(steward.json(command, "results"))[0] for command in GAMES} == {"Anne"}


def test_a_named_event_of_another_kind_gets_a_log_beside_it(steward):
    steward("desk", stdin="event new Cup\nplayer add Di, Ed\nevent new Empty\n")
    assert steward.json("saints", "record", "Ann=1", "Ben=2", "--event", "Cup")["event"] == "Cup (SAINTS)"
    assert players(steward.json("saints", "results", "--event", "Cup")) == ["Ben", "Ann"]
    assert "Cup (SAINTS) stays" in steward("event", "delete", "Cup", "--force").stdout
    assert steward.json("timeline", "record", "Ann", "--won", "--event", "Empty")["event"] == "Empty"
    steward("event", "new", "Planned", "--cut", 4)
    assert steward.json("timeline", "record", "Ann", "--won", "--event", "Planned")["event"] == "Planned (TIMELINE)"


def test_results_shows_a_tournament_of_its_game(steward):
    steward("saints", "record", "Old=1", "Log=2")
    steward("desk", stdin="event new Day --game saints --seed 1\nplayer add Ann Ben Cy\n")
    assert steward.json("saints", "results")["event"] == "SAINTS"
    steward("pair")
    assert steward.json("saints", "record", "Cy=1", "Ann=12", "Ben=9", exit=1)["error"]["code"] == "not-reported"
    steward("report", "Ann=12", "Ben=9", "Cy=1")
    results = steward.json("saints", "results")
    assert [(row["player"], row["wins"], row["best"]) for row in results["standings"]] == [
        ("Ann", 1, 12), ("Ben", 0, 9), ("Cy", 0, 1)]
    assert [game["winners"] for game in results["games"]] == [["Ann"]]


def test_a_match_at_home(steward):
    steward("match", "record", "Ann", "Ben", "2-1")
    assert steward.json("match", "record", "ann", "Ben", "2-1", exit=1)["error"]["code"] == "same-scores"
    steward("match", "record", "Ben", "Ann", "1-1-1")
    steward("match", "record", "Ann", "Ben", "1-2", exit=2)
    steward("match", "record", "Ann", "Ben", "3-2", exit=2)
    steward("match", "record", "Ann", "ANN", "2-0", exit=1)
    steward("match", "record", "Ben", "Ann", "2-0", "--correct", "--game", 1)
    assert [(row["player"], row["wins"], row["draws"], row["losses"])
            for row in steward.json("match", "results")["standings"]] == [("Ben", 1, 1, 0), ("Ann", 0, 1, 1)]


def test_the_great_commission_needs_only_the_outcome(steward):
    steward("commission", "record", "--won")
    steward("commission", "record", "--players", "Ann", "--seed", 1, "--won")
    steward("commission", "record", "--players", "Ben", "--seed", 1, "--won", "--round", 6)
    assert [(game["players"], game["rank"], game["round"])
            for game in steward.json("commission", "results")["results"]] == [
        (["Player 1"], None, None), (["Ben"], 1, 6), (["Ann"], 2, None)]


def test_a_win_of_timeline_counts_as_all_the_cards(steward):
    steward("timeline", "record", "Sam", "--won")
    assert steward("timeline", "results").stdout.splitlines()[2].endswith("all")
    steward("timeline", "record", "Ann", "--placed", 30, "--cards", 52)
    steward("timeline", "record", "Ann", "--placed", 8, "--cards", 8)
    assert [(row["player"], row["best"]) for row in steward.json("timeline", "results")["standings"]] == [
        ("Sam", 52), ("Ann", 30)]


def test_a_result_of_timeline_is_checked_against_the_deal(steward):
    steward("desk", stdin="event new Day --game timeline\nplayer add Ann Ben Cy\npair --catalog sample\n")
    for words in (["610"], ["60", "--won"], ["61", "--lost"]):
        assert steward.json("report", 1, *words, exit=1)["error"]["code"] == "impossible-result"
    results = [steward.json("report", *words)["matches"][0]["result"] for words in ([1, 61], [2, "--won"], [3, 60])]
    assert [(result["points"], len(result["winners"])) for result in results] == [([61], 1), ([61], 1), ([60], 0)]


def test_a_log_holds_more_games_than_a_tournament_has_rounds(steward):
    steward("desk", stdin="timeline record Ann --placed 1\n" * 120)
    assert steward.json("standings")["standings"][0]["losses"] == 120


def test_a_spreadsheet_of_a_log_invents_no_setup_and_keeps_the_size_of_a_deal(steward):
    steward("commission", "record", "--players", "Ann,Ben", "--learning", "--won", "--event", "Churches")
    steward("timeline", "record", "Ann", "--placed", 20, "--cards", 40, "--event", "Solo")
    for name in ("Churches", "Solo"):
        steward("event", "import", "-", "--name", name, "--db", "copy.db",
                stdin=steward("event", "export", "--event", name).stdout)
    assert steward.json("commission", "results", "--db", "copy.db")["results"][0]["side"] is None
    assert steward.json("timeline", "results", "--db", "copy.db")["games"][0]["cards"] == 40
