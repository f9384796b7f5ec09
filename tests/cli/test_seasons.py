"""Seasons, groups, and one person's names across events and logs."""
import pytest


def night(steward, name, date, *matches, division="Open", finished=True):
    """Each match is one round, won by the first named."""
    rows = "".join(f"{division},{number},{a},{b},2-0\n" for number, (a, b) in enumerate(matches, 1))
    return steward.json("event", "import", "-", "--name", name, "--date", date, *([] if finished else ["--rounds", 9]),
                        stdin="division,round,player1,player2,score\n" + rows)


def points(steward, *options):
    return {row["player"]: row["points"] for row in steward.json("season", *options)["standings"]
            if row["division"] == "Open"}


def codes(answer):
    return [finding["code"] for finding in answer["diagnostics"]]


@pytest.fixture
def club(steward):
    night(steward, "Week 2", "2025-01-08", ("Ann", "Ben"))
    night(steward, "Week 1", "2025-01-01", ("Ann", "Ben"), ("Ann", "Cara Diaz"))
    night(steward, "Cup", "2025-02-01", ("Ben", "Ann"), division="Juniors")
    night(steward, "Week 3", "2025-03-01", ("Cara Diaz", "Ann"), finished=False)
    return steward


def test_what_counts(club):
    assert points(club) == {"Ann": 6, "Ben": 2, "Cara Diaz": 3}
    assert points(club, "--points", "matches") == {"Ann": 9, "Ben": 0, "Cara Diaz": 3}
    assert points(club, "--points", "10,4") == {"Ann": 24, "Ben": 8, "Cara Diaz": 14}
    assert points(club, "--events", "*2", "--events", "Cup") == {"Ann": 2, "Ben": 1}
    assert points(club, "--since", "2025-01-08", "--until", "2025-02-01") == {"Ann": 2, "Ben": 1}
    assert [(row["division"], row["rank"], row["player"]) for row in club.json("season")["standings"][3:]] == [
        ("Juniors", 1, "Ben"), ("Juniors", 2, "Ann")]
    assert len(club.json("season", "--division", "juniors")["standings"]) == 2
    ann = club.json("season", "--best", 1)["standings"][0]
    assert ann["points"] == 3 and [(one["event"], one["place"], one["points"], one["counted"])
                                   for one in ann["results"]] == [
        ("Week 1", 1, 3, True), ("Week 2", 1, 2, False), ("Week 3", 2, 1, False)]
    assert "Week 3 (unfinished)" in club("season").stdout and "(2)" in club("print", "season", "--best", 1).stdout
    assert club("season", "--csv").stdout == club("season", "--csv", "--title", "League").stdout
    assert "Provisional" in club("print", "certificates", "--season").stdout


@pytest.mark.parametrize("words, cause", [
    ("--events Week", "no event's name fits"), ("--division Tots", "use Juniors or Open"),
    ("--since 2025-02-01 --until 2025-01-01", "end before it starts"), ("--best-players 2", "goes with --by group")])
def test_a_choice_that_finds_nothing_is_refused(club, words, cause):
    assert cause in club("season", *words.split(), exit=2).stderr


def test_games_are_never_mixed(club):
    club("event", "import", "-", "--name", "Saints", "--game", "saints",
         stdin="round,table,player,points\n1,1,Ben,9\n1,1,Ann,2")
    assert points(club)["Ben"] == 2 and codes(club.json("season")) == ["other-game"]
    assert points(club, "--game", "saints") == {"Ben": 2, "Ann": 1}


def test_groups(club):
    club("player", "add", "Ben")
    club("player", "set", "Ann", "Ben", "--group", "Grace")
    club("player", "set", "Cara", "--group", "Bethel")

    def table(*words):
        return [(row["rank"], row["group"], row["points"], row["players"])
                for row in club.json(*words, "--by", "group")["standings"]]

    assert table("standings") == [(1, "Bethel", 3, 1), (2, "Grace", 0, 2)]
    club("player", "drop", "Cara")
    club("pair")
    club("report", "--winner", "Ben", "2-0")
    club("pair")
    club("report", "--winner", "Ann", "2-0")
    assert table("standings") == [(1, "Grace", 6, 2), (2, "Bethel", 3, 1)]
    assert table("standings", "--best", 1) == [(1, "Bethel", 3, 1), (1, "Grace", 3, 2)]
    assert table("season") == [(1, "Grace", 4, 2), (2, "Bethel", 2, 1)], "only Week 3 has groups"
    assert table("season", "--best-players", 1)[0] == (1, "Grace", 3, 2)
    assert "1st place among the groups" in club("print", "certificates", "--by", "group").stdout
    club("player", "set", "Ben", "--group", "Grace Church", "--force")
    assert codes(club.json("season", "--by", "group")) == ["similar-groups"]


def test_the_club_s_choices_are_kept_for_every_command(club):
    club("season", "set", "--best", 1, "--points", "10,4", "--title", "Spring League")
    assert points(club) == {"Ann": 10, "Cara Diaz": 10, "Ben": 4}
    assert points(club, "--best", 2) == {"Ann": 20, "Cara Diaz": 14, "Ben": 8}
    assert "Spring League" in club("print", "certificates", "--season").stdout
    club("season", "set", "--reset")
    assert points(club)["Ann"] == 6
    club("undo")
    assert points(club)["Ann"] == 10
    assert "better place" in club("season", "set", "--points", "1,5", exit=2).stderr


def test_a_player_s_points_are_explained(club):
    shown = club("season", "--explain", "Cara").stdout
    assert "Week 1" in shown and "Week 3" in shown and "Week 2" not in shown


def test_the_play_offs_start_from_the_table(steward):
    night(steward, "Week 1", "2025-01-01", ("Ann", "Ben"))
    night(steward, "Week 2", "2025-01-08", ("Ann", "Cy"))
    before = steward.json("season")
    steward("event", "new", "Play-offs", "--system", "knockout")
    assert steward.json("player", "import", "--season-top", 2, exit=1)["error"]["code"] == "level-for-a-place"
    entered = steward.json("player", "import", "--season-top", 2, "--pick", "Cy")["players"]
    assert [(one["name"], one["seed"]) for one in entered] == [("Ann", 1), ("Cy", 2)]
    steward("desk", stdin="pair\n1 02\nevent finish\n")
    assert steward.json("season") == before


def test_seeding_by_the_season_asks_about_a_tie(steward):
    night(steward, "Week 1", "2025-01-01", ("Ann", "Ben"))
    night(steward, "Week 2", "2025-01-08", ("Ann", "Cy"))
    steward("event", "new", "Cup", "--system", "knockout", "--no-season")
    steward("player", "add", "Ann", "Ben", "Cy")
    assert steward.json("player", "seed", "--season", exit=1)["error"]["code"] == "level-seeds"
    steward("player", "seed", "--season", "--force")
    assert steward.json("player", "list")["players"][0]["seed"] == 1


def test_a_group_keeps_what_was_earned_for_it(steward):
    for week, church in enumerate(["Grace", "Hope"]):
        steward("event", "new", f"Week {week}")
        steward("player", "add", "Ann Lee", "--group", church, *(["--same", "Ann Lee"] if week else []))
        steward("desk", stdin="player add Ben\npair\nreport --winner Ann 2-0\nevent finish\n")
    assert points(steward) == {"Ann Lee": 4, "Ben": 2}
    assert [(row["group"], row["points"]) for row in steward.json("season", "--by", "group")["standings"]] == [
        ("Grace", 2), ("Hope", 2)]


def test_like_names_at_one_event_are_two_people(steward):
    night(steward, "Week 1", "2025-01-01", ("Hanna", "Hannah"))
    assert not codes(night(steward, "Week 2", "2025-01-08", ("Hannah", "Hanna")))
    assert not codes(steward.json("season"))


def test_tonight_starts_from_last_week(steward):
    steward("event", "new", "Week 1", "--division", "Juniors", "--division", "Seniors")
    steward("player", "add", "Ann", "Ben", "--division", "Juniors", "--group", "Grace")
    steward("player", "add", "Cara", "--division", "Seniors", "--table", 3)
    before = steward.json("player", "list")["players"]
    steward("player", "drop", "Ben")
    steward("event", "finish")
    steward("event", "new", "Week 2")
    steward("player", "import", "--from", "week 1")
    assert steward.json("player", "list")["players"] == before
    assert not steward.json("player", "import", "--from", "Week 1")["changed"]
    assert "did you mean" in steward("player", "import", "--from", "Wek 1", exit=2).stderr


def test_a_saints_log_is_dated_totalled_and_corrected(steward):
    steward("saints", "record", "Eve=12", "Fay=9", "--date", "2025-01-01")
    assert steward.json("saints", "record", "Eve=12", "Fya=9", "Gus=1", exit=1)["error"]["code"] == "similar-names"
    steward("saints", "record", "Eve=12", "Fya=9", "Gus=1", "--force")
    steward("saints", "record", "Eve=1", "Fay=9")
    assert steward.json("saints", "record", "Gus=1", "Eve=12", "Fya=9", exit=1)["error"]["code"] == "same-scores"
    steward("saints", "record", "Gus=1", "Eve=12", "Fya=9", "--force")
    steward("saints", "remove", 4)
    steward("player", "rename", "Fya", "Fay")
    assert "two people" in steward("player", "rename", "Gus", "Fay", exit=1).stderr
    steward("saints", "record", "Eve=2", "Fay=9", "--correct", "--game", 2)
    assert "no game 9" in steward("saints", "remove", 9, exit=1).stderr
    results = steward.json("saints", "results")
    assert [(row["player"], row["wins"], row["losses"]) for row in results["standings"]] == [("Fay", 2, 1),
                                                                                             ("Eve", 1, 2)]
    assert results["games"][0]["date"] == "2025-01-01"
    steward("undo")
    assert len(steward.json("saints", "results")["games"][1]["players"]) == 3
    assert steward.json("event", "list")["events"][0]["game"] == "saints"


def test_a_commission_log_is_totalled_and_corrected(steward):
    won = ["--won", "--round", 6, "--spirit", 9]
    steward("commission", "record", "--players", "Ann,Ben", *won, "--date", "2025-01-01")
    steward("commission", "record", "--players", "Ann,Ben", *won)
    assert steward.json("commission", "record", "--players", "Ben,Ann", *won, exit=1)["error"]["code"] == "same-scores"
    steward("commission", "record", "--players", "Ben,Ann", *won, "--force")
    steward("commission", "remove", 3)
    steward("commission", "record", "--players", "Ann", "--lost", "--round", 7, "--spirit", 1, "--world-left", 2,
            "--correct", "--game", 1)
    results = steward.json("commission", "results")
    assert (results["wins"], results["losses"], results["results"][0]["date"]) == (1, 1, "2025-01-01")
    assert [(row["player"], row["games"], row["wins"], row["losses"]) for row in results["standings"]] == [
        ("Ann", 2, 1, 1), ("Ben", 1, 1, 0)]


def test_timeline_with_real_cards(steward):
    steward("timeline", "record", "Ann", "--won")
    steward("timeline", "record", "Ben", "--placed", 13)
    steward("timeline", "record", "Ben", "--placed", 31, "--correct")
    steward("timeline", "record", "Cara", "--placed", 40, "--cards", 40)
    steward("timeline", "record", "Dan", exit=2)
    steward("timeline", "record", "Dan", "--placed", 41, "--cards", 40, exit=1)
    assert [(row["player"], row["wins"], row["points"])
            for row in steward.json("timeline", "results")["standings"]] == [
        ("Ann", 1, 40), ("Cara", 1, 40), ("Ben", 0, 31)]
    for game in (1, 2, 3):
        steward("timeline", "remove", game)
    assert "unfinished" not in steward("event", "new", "Club").stdout


def test_a_saints_score_without_a_file(steward):
    scored = steward.json("saints", "score", "Ann=B1/2 B2/2, D1/3, Quill", "Ben=Lantern", "--stacks", "Ben=C3 E4",
                          "--role", "Ann=B:Quill")
    assert [(player["name"], player["points"]) for player in scored["players"]] == [("Ann", 7), ("Ben", 8)]
    assert steward.json("saints", "score", "B1/2 B2/2")["players"][0]["points"] == 2
    assert codes(steward.json("saints", "score", "Quil", "--stacks", "B3", "--role", "B:Quill")) == ["near-miss"]
    assert "held twice" in steward("saints", "score", "Ann=B1/2", "Ben=B1/2", exit=1).stderr
    assert "not a known card" in steward("saints", "score", "Ann=B1/2, B22/", exit=1).stderr


def test_a_commission_group_is_split_into_tables(steward):
    names = ",".join("ABCDEFGHIJ")
    assert "--table-size" in steward("commission", "setup", "--players", names).stdout
    split = steward.json("commission", "setup", "--players", names, "--table-size", 4)
    tables = split["setups"]
    assert split["tables"] == len(tables)
    assert [("".join(table["names"]), table["needs"][0]["count"]) for table in tables] == [("ABCD", 72), ("EFG", 54),
                                                                                           ("HIJ", 54)]
    assert steward("print", "setup", "commission", "--players", names, "--table-size", 4).stdout.count("<section>") == 3
