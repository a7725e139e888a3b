"""Opens all that release 1.0.0 stored with the package in a root: installed.py ROOT PICTURES."""

import json
import os
import sys
from pathlib import Path

from driver import (SAVES, Table, call, check, focus, photograph, press, put, running, tiles_in,
                    wait_for, window_manager)

ROOT = Path(sys.argv[1])
PICTURES = Path(sys.argv[2])
HOME = ROOT / "home/family"
DATA = HOME / ".local/share/metro"
INSIDE: list[str | Path] = ["chroot", ROOT, "env", "-i", "PATH=/usr/bin", "LANG=C.UTF-8",
                            "HOME=/home/family", "DISPLAY=" + os.environ["DISPLAY"]]
PLACES = {"settings-v1.ini": HOME / ".config/metro/settings.ini",
          "autosave-v1.metro": DATA / "autosave/table.metro",
          "record-v1.json": DATA / "record.json",
          "save-v1.metro": HOME / "old.metro"}


def try_commands() -> None:
    save = "/home/family/old.metro"
    shown = json.loads(call(*INSIDE, "metro", "show", "--json", save))
    check(shown["status"] == "playing", "the save is shown")
    call(*INSIDE, "metro", "print", save, "--output", "/home/family/sheet.pdf")
    fonts = call("pdffonts", HOME / "sheet.pdf")
    check(b"Cabin" in fonts and b"Irianis" in fonts, "its sheet is in the game's two fonts")
    check(list(ROOT.glob("usr/lib/*/libpulse.so.0")), "the sound library came with the package")


def try_window() -> None:
    table, tiles = Table(DATA), tiles_in(SAVES / "autosave-v1.metro")
    with running([*INSIDE, "metro"]) as metro:
        focus("Metro")
        photograph(PICTURES / "resumed.png")
        check(wait_for("the library", table.tiles) == tiles, "the autosave is resumed")

        def lay_one() -> bool:
            # The first key shows the hidden hand.
            press("space", "n", "Return")
            return table.tiles() > tiles

        check(wait_for("a move", lay_one), "a tile is laid, and kept in the library")
        press("ctrl+g")
        photograph(PICTURES / "record.png")
        press("F2")
        check(focus("Toetsen"), "the settings hold: the window speaks Dutch")
        metro.kill()
    with running([*INSIDE, "metro", "/home/family/old.metro"]):
        check(focus("^old"), "the save opens in the window")
    check(not list(HOME.rglob("damaged*")), "nothing was put aside as damaged")
    moved = DATA / "earlier-releases/record.json"
    check(moved.read_bytes() == (SAVES / "record-v1.json").read_bytes(),
          "the old record is kept as it was")


def main() -> None:
    PICTURES.mkdir(parents=True, exist_ok=True)
    for sample, place in PLACES.items():
        put(place, (SAVES / sample).read_bytes())
    put(HOME / ".Xauthority", Path(os.environ["XAUTHORITY"]).read_bytes())
    try_commands()
    with window_manager():
        try_window()


main()
