"""What only steward.exe must get right. scripts/test-windows runs these, and all the other tests, under Wine."""
import json
import os
import re
import shutil
import subprocess

import pytest
import terminal
from conftest import ON_WINDOWS, PROGRAM, ROOT, SAMPLE, with_seed
from events import play_round, start
from terminal import Conversation, at_a_terminal

pytestmark = pytest.mark.skipif(not ON_WINDOWS, reason="STEWARD does not name steward.exe")
NAMES = ["Zoë", "李明", "Ann 🎲"]
FOLDER = "Año 大会"


def in_cmd(steward, line):
    """Runs a line as if it had been typed. A variable carries it, so that nothing quotes it on the way."""
    return subprocess.run(["wine", "cmd", "/c", "%LINE%"], cwd=steward.folder, env={**steward.env, "LINE": line},
                          input="", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", timeout=60)


def in_powershell(steward, line):
    if not shutil.which("pwsh"):
        pytest.skip("PowerShell is not installed")
    offline = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off",
               "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
    # Windows PowerShell passes arguments in the legacy way.
    script = steward.write("typed.ps1", f"$PSNativeCommandArgumentPassing = 'Legacy'\n{line}\nexit $LASTEXITCODE\n")
    return subprocess.run(["pwsh", "-NoProfile", "-File", script], cwd=steward.folder, env={**steward.env, **offline},
                          input="", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", timeout=60)


def players(steward, *reach):
    return [player["name"] for player in steward.json("player", "list", *reach)["players"]]


def test_the_readme_leads_from_the_one_file_to_a_result(steward):
    shutil.copy(PROGRAM, steward.folder)
    del steward.env["WINEPATH"]
    session = re.search(r"```doscon\n(.*?)```", (ROOT / "README.md").read_text(), re.S)[1]
    steps = re.findall(r"(?m)^C:\\Club> ?(.*)\n((?:(?!C:\\).*\n)*)", session)
    assert steps[-1][0] == r".\steward report 1 2-1"
    assert [(line, in_cmd(steward, with_seed(line)).stdout) for line, _ in steps] == steps


def test_it_needs_only_the_libraries_of_windows_itself():
    headers = subprocess.run(["x86_64-w64-mingw32-objdump", "-p", PROGRAM], capture_output=True, text=True).stdout
    libraries = set(re.findall(r"dll name: (\S+)\.dll", headers.lower()))
    assert {"kernel32"} <= libraries <= {"advapi32", "kernel32", "msvcrt", "ole32", "shell32", "shlwapi"}


def test_any_name_works_in_arguments_paths_and_pipes(steward):
    steward.write(f"{FOLDER}/名单.txt", NAMES[1])
    reach = ["--db", f"{FOLDER}\\🎲.db"]
    steward("event", "new", FOLDER, *reach)
    steward("player", "add", NAMES[0], *reach)
    steward("player", "import", f"{FOLDER}\\名单.txt", *reach)
    steward("player", "import", "-", *reach, stdin=NAMES[2])
    assert players(steward, *reach) == NAMES

    steward.env["TMP"] = steward.env["TEMP"] = f"Z:{steward.folder / FOLDER}"
    steward("player", "list", "-o", f"{FOLDER}\\Zoë.xlsx", *reach)
    steward("event", "backup", f"{FOLDER}\\副本.db", *reach)
    assert sorted(os.listdir(steward.folder / FOLDER)) == sorted(["Zoë.xlsx", "名单.txt", "副本.db", "🎲.db"])
    steward("event", "backup", f"{FOLDER}\\副本.db", *reach, exit=1)
    assert "Final standings" in steward("demo").stdout
    steward.write(f"{FOLDER}/牌 🎲/Zoë.txt", (ROOT / "decks/basic/first-deck.txt").read_text())
    assert "牌 🎲\\Zoë.txt: legal" in steward("deck", "check", f"{FOLDER}\\牌 🎲", *SAMPLE).stdout
    steward("event", "new", "Again")
    steward("player", "import", f"{FOLDER}\\Zoë.xlsx")
    assert players(steward) == NAMES


def test_the_console_takes_and_shows_any_name(steward):
    steward("event", "new", "Day")
    at_a_terminal(steward, "player", "import", "-", typed="Zoë\r李明\r\x1a\r")
    assert players(steward) == NAMES[:2]
    shown = at_a_terminal(steward, "player", "list")
    assert all(name in shown for name in NAMES[:2])


def test_a_double_click_opens_the_desk(steward):
    """As after a double click, the program has no arguments, and a console to itself."""
    with Conversation(steward) as desk:
        assert "steward.db" in desk.until("Event:")
        for typed, question in [("Día de Juegos", "Enter for 1:"), ("", "Name:"), ("Zoë Lee", "Name:"),
                                ("Ben Obi", "Name:"), ("", "Time:")]:
            desk.type(typed + "\r")
            desk.until(question)
    assert steward.json("status")["event"] == "Día de Juegos" and players(steward) == ["Zoë Lee", "Ben Obi"]


def test_a_file_dropped_on_the_program_starts_the_desk_in_the_programs_folder(steward, monkeypatch):
    program = steward.folder / steward.write("Club/steward.exe", PROGRAM.read_bytes())
    monkeypatch.setattr(terminal, "BINARY", "wine")
    with Conversation(steward, program, steward.write("sign ups.txt", "Ann Lee\nBen Obi")) as desk:
        for question, typed in [("Event:", "Cup"), ("Enter for 1:", "")]:
            desk.until(question)
            desk.type(typed + "\r")
        desk.until("Time:")
    assert players(steward, "--db", "Club/steward.db") == ["Ann Lee", "Ben Obi"]


def test_a_folder_as_windows_powershell_passes_it(steward):
    steward.write("My Decks/a.txt", (ROOT / "decks/basic/first-deck.txt").read_text())
    assert "a.txt: legal" in in_cmd(steward, r'steward deck check ".\My Decks\" --catalog sample').stdout


def test_it_says_its_version_and_the_windows_that_it_supports(steward):
    version = steward("--version").stdout.split()[1]
    program = PROGRAM.read_bytes()
    assert f"ProductVersion\0{version}".encode("utf-16-le") in program and b"<supportedOS" in program


@pytest.mark.parametrize("name", ["standings.csv", "standings.xlsx"])
def test_a_file_that_excel_holds_is_named_and_kept(steward, name):
    start(steward, NAMES)
    steward.write(name, "")
    # cmd holds a file as Excel does: others may read it, but not write.
    with subprocess.Popen(["wine", "cmd", "/c", f"steward player import - 2>>{name}"], cwd=steward.folder,
                          env=steward.env, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as holder:
        holder.stdin.write(b"\n" * 100_000 + b"Dan\n")  # more than a pipe holds, so it has started
        holder.stdin.flush()
        assert "Excel" in steward("standings", "-o", name, exit=2).stderr
        assert sorted(os.listdir(steward.folder)) == [name, "steward.db"]
    steward("standings", "-o", name)


def test_wildcards_are_expanded_in_the_names_of_files_alone(steward):
    deck = (ROOT / "decks/basic/first-deck.txt").read_text()
    for name in ("b.txt", "A.TXT", "~$b.txt", "c.txt.bak"):
        steward.write(f"{FOLDER}/{name}", deck)
    for pattern in (f"{FOLDER}\\*.txt", "A*\\?.txt"):
        checked = re.findall(r"(\S+): legal", steward("deck", "check", pattern, *SAMPLE).stdout)
        assert checked == ["大会\\A.TXT", "大会\\b.txt"]
    assert "*.csv" in steward("deck", "check", "*.csv", exit=2).stderr
    start(steward, ["A*", "Ben"])
    assert players(steward) == ["A*", "Ben"]


@pytest.mark.parametrize("shell", [in_cmd, in_powershell], ids=["cmd", "powershell"])
def test_a_suggested_command_works_in_both_shells(steward, shell):
    names = ["Ann Lee", "Jo O'Neil", "Jo O’Hara", "Bo $HOME", 'Di "D"', "Cy `id`", "%PATH%", "50%", "A&B", "u^v",
             "(Ed)", "@Fay", "x;y,z", "Gus\\", "Hal 2\\", "-x.y", "#1", "<I|J>", "{K}", "Ann 🎲"]
    steward("event", "new", "Day", "--db", "our club.db")
    for number, name in enumerate(names):
        steward("player", "add", "--db", "our club.db", "--", name)
        steward("player", "drop", f"#{number + 1}", "--db", "our club.db")
        refusal = steward("player", "add", "--db", "our club.db", "--", name, exit=1).stderr
        done = shell(steward, re.search(r"`(steward player reinstate [^`]*)`", refusal)[1])
        assert done.returncode == 0 and name in done.stdout, refusal + done.stdout


def test_powershell_completes_commands_options_and_values(steward):
    steward.write("completion.ps1", steward("completions", "powershell").stdout)
    lines = ["steward stan", "steward player ", "steward pair --red", "steward event new Day --system r"]
    script = "".join(f"(TabExpansion2 '{line}' {len(line)}).CompletionMatches.CompletionText -join ' '\n"
                     for line in lines)
    standings, verbs, option, value = in_powershell(steward, ". ./completion.ps1\n" + script).stdout.splitlines()
    assert (standings, option, value) == ("standings", "--redo", "round-robin") and "import" in verbs.split()


def test_an_event_moves_between_windows_and_linux_and_seeds_deal_alike(steward):
    native = ROOT / "build/test/steward"
    if not native.exists():
        pytest.skip("scripts/test has not built the program for Linux")

    def on_linux(*words):
        return json.loads(subprocess.check_output([native, *words, "--json"], cwd=steward.folder, env=steward.env))

    start(steward, [*NAMES, "Dan", "Eve", "Fay", "Gus"])
    play_round(steward)
    on_linux("pair")
    for table in "123":
        on_linux("report", table, "2-1")
    play_round(steward)
    steward("event", "finish")
    for words in (["standings"], ["history"], ["event", "check"], ["timeline", "deal", "--seed", "9", *SAMPLE],
                  ["saints", "setup", *NAMES, "--seed", "9", *SAMPLE],
                  ["commission", "setup", "--players", ",".join(NAMES), "--seed", "9", *SAMPLE]):
        assert steward.json(*words) == on_linux(*words)
