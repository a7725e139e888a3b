"""Makes the manual's pictures from the real program: screenshots.py METRO FOLDER, under Xvfb."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from driver import text_of as call

METRO = sys.argv[1]
FOLDER = Path(sys.argv[2])


def play(home: Path, levels: str, seed: int, tiles: int) -> Path:
    """Saves a game between computers after so many tiles, with a person in the first seat."""
    call(METRO, "match", "--players", levels, "--games", "1", "--seed", str(seed),
         "--save-dir", str(home))
    game: dict[str, Any] = json.loads((home / "game-0001.metro").read_text())
    placements = [i for i, move in enumerate(game["moves"]) if move["action"] == "place"]
    game["cursor"] = placements[:tiles][-1] + 1
    del game["moves"][game["cursor"]:]
    for player in game["players"]:
        player["name"] = ""
    game["players"][0] = {"name": "Anna"}
    path = home / "Sunday.metro"
    path.write_text(json.dumps(game))
    return path


def shoot(home: Path, save: Path, name: str, settings: str, keys: str, dialog: str = "",
          typed: str = "") -> None:
    # A new library takes its settings from the file of an earlier release.
    shutil.rmtree(home / ".local", ignore_errors=True)
    (home / ".config/metro").mkdir(parents=True, exist_ok=True)
    (home / ".config/metro/settings.ini").write_text(settings)
    environment = dict(os.environ, HOME=str(home), QT_FONT_DPI="96", QT_ENABLE_HIGHDPI_SCALING="0")
    with subprocess.Popen([METRO, "--language", "en", str(save)], env=environment) as metro:
        try:
            window = call("xdotool", "search", "--sync", "--onlyvisible", "--name",
                          "Sunday").strip()
            call("xdotool", "mousemove", "1279", "859", "windowfocus", "--sync", window)
            time.sleep(1)
            call("xdotool", "key", "--delay", "300", *keys.split())
            if dialog:
                window = call("xdotool", "search", "--sync", "--onlyvisible", "--name",
                              dialog).strip()
                call("xdotool", "windowfocus", "--sync", window, "sleep", "1", "type", typed)
            time.sleep(8)
            call("import", "-window", window, "-strip", str(FOLDER / name))
        finally:
            metro.terminate()


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        save = play(home, "stop9,stop7,stop8,stop10", 4, 36)
        shoot(home, save, "game.png", "theme=light\n", "h")
        shoot(home, save, "home.png", "theme=light\n", "ctrl+h")
        shoot(home, save, "works.png", "theme=light\n", "ctrl+h Tab Tab Tab Tab Tab space")
        shoot(home, save, "together.png", "theme=light\n", "ctrl+n", "New Game",
              "Anna\rMamie\rJoris\rLou")
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        save = play(home, "stop8,stop9", 1, 60)
        shoot(home, save, "review.png", "theme=dark\n", "ctrl+r")
        call(METRO, "print", str(save), "--language", "en", "--output", str(home / "sheet.pdf"))
        call("pdftoppm", "-png", "-r", "70", "-singlefile", str(home / "sheet.pdf"),
             str(FOLDER / "sheet"))


main()
