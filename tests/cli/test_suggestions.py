"""A suggested command works when pasted, stands on one line, and touches only what its message is about."""
import random
import re
import shlex
import shutil

import pytest
from events import play_round, start

# What only the user can fill in.
BLANKS = {"SCORE": "2-1", "NAME": "Newcomer", "NAME...": "Newcomer", "DIVISION": "J"}
NAMES = ["Ann Lee", "Ann Leigh", "#1", "3", "-x", "Jo O'Neil", "Bo $HOME", "Zoë", "Cy `id`", 'Di "D"', "Ed*", "=Fay"]


def suggestions(done):
    text = done.stdout + done.stderr
    quoted = re.findall(r"`(steward (?:'[^'\n]*'|\"[^\"\n]*\"|\\'|[^`'\"\n])*)`", text)
    assert len(quoted) == text.count("`steward "), f"a suggestion is broken across lines:\n{text}"
    return quoted + re.findall(r"(?m)^Next: (steward .*)", text)


def run_on_a_copy(steward, line):
    """Returns the copy's Steward. Only the user knows which players are meant, so such a line need only parse."""
    copy = type(steward)(steward.folder.with_name(steward.folder.name + "-copy"))
    shutil.rmtree(copy.folder, ignore_errors=True)
    shutil.copytree(steward.folder, copy.folder)
    words = [BLANKS.get(word, word) for word in shlex.split(line)[1:]]
    if "PLAYER" in words:
        assert 'has no player "PLAYER"' in copy(*words, exit=2).stderr
    else:
        copy(*words)
    return copy


def random_settings(chance):
    shape = chance.choice([[], ["--rounds", 1], ["--rounds", 2, "--cut", 4], ["--system", "round-robin"],
                           ["--system", "knockout"], ["--system", "knockout", "--third-place"],
                           ["--pools", 3, "--cut", 2], ["--system", "double-elimination"],
                           ["--system", "knockout", "--consolation"]])
    return shape + chance.choice([[], ["--division", "J", "--division", "Big kids"]])


def random_command(chance, divisions):
    def some(*options):
        return [word for option in options if chance.random() < 0.3 for word in option]

    who, other = (chance.choice([f"#{chance.randint(1, 7)}", chance.choice(NAMES[:4] + NAMES[5:])]) for _ in "ab")
    table, number = chance.randint(1, 4), chance.randint(1, 4)
    division = ["--division", chance.choice(divisions)] if divisions else []
    score = chance.choice(["2-0", "2-1", "0-2", "1-2", "1-1", "1-0", "3-0"])
    return chance.choice([
        *[["pair", *some(division)]] * 4,
        *[["report", table, score, *some(["--correct"])]] * 6,
        ["report", table, score, "--round", number, "--correct"],
        ["report", table, chance.choice(["--draw", "--both-absent"])], ["report", "--forfeit", who],
        ["pair", "--swap", who, other], ["pair", "--file", "pairs.csv"], ["pairings", "--round", number],
        ["player", "add", *some(division, division), "--", chance.choice(NAMES)],
        ["player", chance.choice(["drop", "reinstate", "show"]), who],
        ["player", chance.choice(["bye", "sit-out"]), who, *some(["--round", number], ["--cancel"])],
        ["player", "set", who, *(division or ["--table", table])], ["group", "merge", "Grace", "Hope"],
        ["penalty", who, chance.choice(["note", "game-loss", "match-loss"]), "--reason", "Late"],
        ["penalty", who, "game-loss", "--withdraw"],
        ["event", "set", chance.choice(["--rounds", "--cut"]), number, *some(division)],
        ["event", chance.choice(["finish", "reopen"])], ["status"], ["standings"], ["undo"],
        ["print", chance.choice(["certificates", "bracket", "slips"]), "-o", "page.html"],
    ])


@pytest.mark.parametrize("seed", range(18))
def test_whatever_is_suggested_works(steward, seed):
    chance = random.Random(seed)
    reach = chance.choice([[], ["--db", "our club.db"]])
    if chance.random() < 0.5:
        steward("event", "new", "Other", *reach)
        steward("event", "new", "Kids' day", "--seed", seed, *(settings := random_settings(chance)), *reach)
        reach += ["--event", "Kids' day"]
    else:
        steward("event", "new", "Kids' day", "--seed", seed, *(settings := random_settings(chance)), *reach)
    divisions = ["J", "Big kids"] if "J" in settings else []
    steward.write("pairs.csv", "player1,player2\nAnn Lee,Zoë\n")
    for name in chance.sample(NAMES, chance.randint(1, 9)):
        steward(*reach, "player", "add", *(["--division", chance.choice(divisions)] if divisions else []), "--", name)

    refusals = tried = 0
    for _ in range(80):
        done = steward(*reach, *(command := random_command(chance, divisions)), exit=None)
        refusals += done.returncode != 0
        for line in suggestions(done):
            print(command, done.stdout, done.stderr, sep="\n")
            run_on_a_copy(steward, line)
            tried += 1
    assert refusals > 10 and tried > 10


def test_a_finished_division_leaves_the_others_alone(steward):
    steward("event", "new", "Day", "--division", "J", "--division", "S")
    steward("player", "add", "Ann", "Ben", "--division", "J")
    steward("player", "add", *(f"Kid {i}" for i in range(16)), "--division", "S")
    play_round(steward)
    rounds = steward.json("status")["divisions"][1]
    offered = suggestions(steward("pair", "--division", "J", exit=1))
    assert offered and not any("finish" in line for line in offered)
    for line in offered:
        assert run_on_a_copy(steward, line).json("status")["divisions"][1]["rounds"] == rounds["rounds"]


def test_a_refused_penalty_is_not_spoken_of_as_recorded(steward):
    start(steward, ["Ann", "Dan"])
    winner = play_round(steward, "2-0")[0]["player1"]
    done = steward("penalty", winner, "game-loss", "--reason", "Late", exit=1)
    assert "--withdraw" not in done.stderr and not steward.json("player", "show", winner)["penalties"]


@pytest.mark.parametrize("name", ["#1", "Ann Featherstonehaugh Lee of the Long Name"])
def test_a_forfeit_is_suggested_for_the_player_who_left(steward, name):
    start(steward, ["Ben", "Cara", name, "Dan"])
    steward("pair")
    forfeit, = (line for line in suggestions(steward("player", "drop", "#3")) if "--forfeit" in line)
    standings = run_on_a_copy(steward, forfeit).json("standings")["standings"]
    assert [row["player"] for row in standings if row["losses"]] == [name]


def test_a_round_robin_that_is_too_large_has_a_way_on(steward):
    start(steward, 101, "--system", "round-robin")
    offered = suggestions(steward("status")) + suggestions(steward("pair", exit=None))
    assert offered
    for line in offered:
        run_on_a_copy(steward, line)


def test_an_example_does_not_mix_the_sample_cards_with_the_users(steward):
    example, _ = suggestions(steward("deck", "build", "--catalog", "mine.xlsx", exit=2))
    assert example.count("--catalog") == 1
