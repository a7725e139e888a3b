"""Installs, plays, upgrades and removes Metro under Wine. See `./dev windows-trial`.

Usage: windows.py BUILD LINUX_METRO, inside wine.sh and Xvfb. Pictures go to BUILD/windows/trial.
"""

import array
import json
import os
import shlex
import shutil
import struct
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from driver import (QUICK_SETTINGS, SAVES, Command, Table, call, check, focus, new_game, photograph,
                    press, put, running, tiles_in, wait_for, window_manager, windows_named)

BUILD = Path(sys.argv[1]).resolve()
LINUX = Path(sys.argv[2]).resolve()
VERSION = call(LINUX, "--version").split()[1].decode()
SETUP = BUILD / f"metro-{VERSION}-setup.exe"
PICTURES = BUILD / "windows/trial"

DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
USER = DRIVE / "users/Łukasz"
PROGRAM = USER / "AppData/Local/Programs/Metro"
DATA = USER / "AppData/Roaming/metro"
SETTINGS = USER / "AppData/Local/metro/settings.ini"
SHORTCUT = USER / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Metro.lnk"
GAME = USER / "партия 1.metro"
TITLE = " 1.*Metro"


def dos(path: Path) -> str:
    return "C:\\" + str(path.relative_to(DRIVE)).replace("/", "\\")


def status(*arguments: str | Path) -> int:
    # With no pipe, which the programs that this one starts would hold open.
    return subprocess.run(["wine", *arguments], stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL).returncode


def files_in(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def has_file_type() -> bool:
    return status("reg", "query", r"HKCU\Software\Classes\.metro") == 0


def has_ended() -> bool:
    return "metro.exe" not in call("wine", "wmic", "process", "get", "name").decode("utf-16")


def try_wizard() -> None:
    for steps, title in enumerate(["Metro Setup", "Installation de Metro", "Metro-installatie"]):
        with running(["wine", SETUP]):
            focus("^Metro$")
            press("Home", *["Down"] * steps, "Return")
            check(focus(title), f"the installer says “{title}”")
            photograph(PICTURES / f"installer-{steps}.png")
        wait_for("the installer's end", lambda: not windows_named(title))


def try_commands() -> None:
    console = PROGRAM / "metro.com"
    lines = b"".join(json.dumps(json.loads(save.read_bytes()), ensure_ascii=False).encode() + b"\n"
                     for save in sorted(SAVES.glob("save-*.metro")))
    for words in ["show --json -", "hint --level expert --seed 5 --json -", "review --json -",
                  f"show {SAVES}/save-v1.metro --language fr", "--help --language nl",
                  "daily --date 2027-01-01 --json"]:
        answer = call(LINUX, *words.split(), feed=lines)
        check(answer and call("wine", console, *words.split(), feed=lines) == answer,
              f"the same {len(answer)} bytes as on Linux: metro {words}")

    games: list[dict[str, bytes]] = []
    for metro in [[str(LINUX)], ["wine", str(console)]]:
        folder = USER / f"match {len(games)}"
        call(*metro, "match", "--players", "stop3,stop8,stop13", "--games", "30", "--seed", "9",
             "--rotation", "--save-dir", folder)
        games.append({path.name: contents for path, contents in files_in(folder).items()})
    check(len(games[0]) == 30 and games[0] == games[1], "a match saves the same 30 games")

    os.chdir(PROGRAM)
    saves, answers = put(DRIVE / "saves.jsonl", lines), DRIVE / "answers.jsonl"
    call("wine", "cmd", "/c", f"type {dos(saves)} | metro show --json - >{dos(answers)}")
    check(answers.read_bytes() == call(LINUX, "show", "--json", "-", feed=lines),
          "the word “metro” works in a pipe of cmd")
    show = shlex.join(["wine", "cmd", "/c", "metro", "show", dos(GAME), "--language", "fr"])
    screen = call("script", "--quiet", "--command", show, "/dev/null")
    os.chdir(USER)
    check("Zoë".encode() in screen, "accents are readable in a console")


def export(button: int, target: Path, question: str = "") -> bytes:
    """Presses the button that comes so many places after Print."""
    focus(TITLE)
    press("ctrl+p")
    time.sleep(3)
    press(*["Tab"] * button, "space")
    if question:
        focus(question)
        press("alt+s")
    contents = save_as("^Save the", target)
    focus(TITLE)
    press("Escape")
    return contents


def loudest_while(table: Table, tiles: int) -> int:
    recording = USER / "sound.raw"
    with recording.open("wb") as raw, running(["parec", "--device=null.monitor", "--format=s16le",
                                               "--latency-msec=50"], stdout=raw):
        table.play_until(tiles)
        time.sleep(1)
    sound = recording.read_bytes()
    return max(array.array("h", sound[:len(sound) // 2 * 2]), default=0)


def try_window() -> None:
    program = (PROGRAM / "metro.exe").read_bytes()
    [header] = struct.unpack_from("<I", program, 0x3C)
    check(struct.unpack_from("<H", program, header + 92) == (2,), "metro.exe asks for no console")

    # Windows merges the user's file types with the machine's, and Wine 8 reads only the latter.
    status("reg", "copy", r"HKCU\Software\Classes", "HKCR", "/s", "/f")
    table = Table(DATA)
    status("start", dos(GAME))
    focus(TITLE)
    check(loudest_while(table, 10) > 300, "a double click opens the game, which plays and sounds")
    check(status(SETUP, "/S") != 0, "the installer leaves a running game alone")
    press("ctrl+s")
    check(wait_for("the save", lambda: tiles_in(GAME) == table.tiles()), "Ctrl+S saves it")
    press("ctrl+q")
    wait_for("the game's end", has_ended)

    with running(["wine", PROGRAM / "metro.exe"]) as metro:
        focus("Metro")
        photograph(PICTURES / "resumed.png")
        table.play_until(36)
        metro.kill()
    wait_for("the game's end", has_ended)
    tiles = table.tiles()
    # Wine 8 loses the Ł of a shortcut's target as it reads it, so this one is not followed.
    link = SHORTCUT.read_bytes()
    check(all(part.encode("utf-16-le") in link
              for part in (PROGRAM / "metro.exe").relative_to(DRIVE).parts),
          "the Start menu entry names the program")
    status("start", dos(PROGRAM / "metro.exe"))
    focus("Metro")
    table.play_until(tiles + 2)
    check(len(table.tiles_by_game()) == 1, "it resumes after quitting, and after being killed")
    press("h")
    photograph(PICTURES / "game.png")

    sheet = put(PICTURES / "sheet.pdf", export(1, DRIVE / "sheet.pdf"))
    fonts = call("pdffonts", sheet)
    check("Zoë".encode() in call("pdftotext", sheet, "-") and b"Cabin" in fonts
          and b"Irianis" in fonts, "the exported sheet has the names and the game's fonts")
    check(export(0, DRIVE / "printed.pdf", "^Metro$").startswith(b"%PDF"),
          "without a printer, Print offers a PDF")
    board = put(PICTURES / "board.png", export(2, DRIVE / "board.png"))
    check(b"PNG" in call("identify", board), "the board exports as a picture")
    focus(TITLE)
    table.play_until(60)
    check(wait_for("the record", table.is_recorded), "the finished game is recorded")
    press("ctrl+s")
    # Under Wine, a shortcut that is pressed and released during a save is lost.
    wait_for("the save", lambda: tiles_in(GAME) == 60)
    focus(TITLE)
    press("ctrl+q")
    wait_for("the game's end", has_ended)


def save_as(title: str, target: Path) -> bytes:
    focus(title)
    press("Home", "shift+End")
    call("xdotool", "type", "--delay", "60", dos(target))
    press("Return")
    wait_for(target.name, target.exists)
    return target.read_bytes()


def people_and_games(metro: Command) -> tuple[list[str], int]:
    people = call(*metro, "people", "--json").splitlines()
    games = call(*metro, "games", "--json").splitlines()
    return [json.loads(person)["name"] for person in people], len(games)


def try_upgrade() -> None:
    shutil.rmtree(DATA)
    shutil.copytree(SAVES / "home-2.0.0/data", DATA)
    put(SETTINGS, (SAVES / "home-2.0.0/settings.ini").read_bytes())
    console: Command = ["wine", PROGRAM / "metro.com"]
    check(status(BUILD / "metro-2.0.0-setup.exe", "/S") == 0
          and b"2.0.0" in call(*console, "--version"), "release 2.0.0 is installed")
    with running(["wine", PROGRAM / "metro.exe"]):
        focus("Metro")
        photograph(PICTURES / "before-upgrade.png")
        press("ctrl+q")
        wait_for("the game's end", has_ended)

    check(status(SETUP, "/S") == 0 and VERSION.encode() in call(*console, "--version"),
          "the new installer replaces it")
    with running(["wine", PROGRAM / "metro.exe"]):
        focus("Metro")
        photograph(PICTURES / "after-upgrade.png")
        table = Table(DATA)
        tiles = sum(table.tiles_by_game())

        def lay_one() -> bool:
            press("space", "n", "Return")
            return sum(table.tiles_by_game()) > tiles

        wait_for("a move", lay_one)
        press("ctrl+g")
        photograph(PICTURES / "album.png")
        press(*["shift+Tab"] * 5, "space")
        backup = USER / "all.metrobackup"
        save_as("^Make a Backup", backup)
        focus("Metro")
        press("ctrl+q")
        wait_for("the game's end", has_ended)

    names, games = people_and_games(console)
    check(names == ["Zoe", "Bram"] and games >= 7,
          f"its people and {games} games are there, and the open one goes on")
    linux: Command = ["env", f"XDG_DATA_HOME={USER}/linux", LINUX]
    call(*linux, "restore", backup)
    check(people_and_games(linux) == (names, games), "a backup takes them all to Linux")


def try_portable() -> None:
    with zipfile.ZipFile(BUILD / f"metro-{VERSION}-windows.zip") as archive:
        archive.extractall(USER / "clé USB")
    with running(["wine", USER / "clé USB/Metro/metro.exe", "--language", "nl"]):
        focus("Metro")
        press("ctrl+o")
        check(focus("[Oo]penen"), "the portable zip starts, in Dutch")


def main() -> None:
    shutil.rmtree(PICTURES, ignore_errors=True)
    PICTURES.mkdir(parents=True)
    put(SETTINGS, QUICK_SETTINGS)
    put(GAME, new_game([LINUX], USER))
    put(PROGRAM / "letter.txt", "mine")
    put(PROGRAM / "fonts/mine.txt", "mine too")
    others = files_in(PROGRAM)

    try_wizard()
    check(status(SETUP, "/S") == 0 and SHORTCUT.exists() and has_file_type(),
          "/S installs, with a Start menu entry and the file type")
    installed = files_in(PROGRAM)
    try_commands()
    try_window()

    stored = files_in(DATA)
    put(PROGRAM / "Qt6Gui.dll", "an older one")
    check(status(SETUP, "/S") == 0 and files_in(PROGRAM) == installed,
          "an upgrade renews its own files, and no others")
    status(PROGRAM / "uninstall-metro.exe", "/S")
    wait_for("the uninstaller", lambda: not has_file_type())
    check(files_in(PROGRAM) == others and not SHORTCUT.exists(),
          "the uninstaller removes all that was installed, and no more")
    check(all(path.read_bytes() == contents for path, contents in stored.items()),
          "the library stays")
    try_portable()
    try_upgrade()


SOUND_SERVER = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no",
                "--load=module-null-sink norewinds=1", "--load=module-native-protocol-unix socket="
                + os.environ["PULSE_SERVER"].removeprefix("unix:")]
with running(SOUND_SERVER, stderr=subprocess.DEVNULL), window_manager():
    try:
        main()
    except SystemExit:
        photograph(PICTURES / "failure.png")
        raise
