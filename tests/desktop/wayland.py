"""Plays under Weston, whose screen is a window of Xvfb: wayland.py METRO FOLDER_FOR_PICTURES."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from driver import (QUICK_SETTINGS, Table, call, check, focus, new_game, photograph, press, put,
                    running, wait_for, window_manager)

METRO = Path(sys.argv[1]).resolve()
PICTURES = Path(sys.argv[2])
[DESKTOP_FILE] = (Path(__file__).parents[2] / "resources/desktop").glob("*.desktop")


def trial(name: str, home: Path, has_xwayland: bool, platform: str, tiles: int) -> None:
    environment = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": str(home),
                   "XDG_RUNTIME_DIR": str(home), "XDG_SESSION_TYPE": "wayland"}
    put(home / ".config/metro/settings.ini", QUICK_SETTINGS)
    save = put(home / "partie 1.metro", new_game([METRO], home))
    weston_log, log = home / "weston.log", home / "metro.log"
    weston = ["weston", "--backend=x11-backend.so", "--use-pixman", "--width=1280", "--height=860",
              "--socket=wayland", "--no-config", f"--log={weston_log}"]
    outer_display = {key: os.environ[key] for key in ("DISPLAY", "XAUTHORITY")}
    with running(weston + ["--xwayland"] * has_xwayland, env=environment | outer_display,
                 stderr=subprocess.DEVNULL):
        focus("Weston Compositor", by="--class")
        environment |= {"WAYLAND_DISPLAY": "wayland", "WAYLAND_DEBUG": "client",
                        "QT_QPA_PLATFORM": platform}
        if has_xwayland:
            environment["DISPLAY"] = wait_for("XWayland", lambda: re.search(
                r"listening on display (:\d+)", weston_log.read_text()))[1]
        with log.open("w") as errors, running([METRO, save], env=environment,
                                              stderr=errors) as metro:
            table = Table(home / ".local/share/metro")
            table.play_until(6)
            photograph(PICTURES / f"{name}.png")
            if platform == "xcb":
                tree = call("xwininfo", "-display", environment["DISPLAY"], "-root", "-tree")
                wanted = re.findall(r"StartupWMClass=(.*)", DESKTOP_FILE.read_text())[0]
                check(f'("{wanted}" '.encode() in tree, f"{name}: the class is the desktop file's")
            else:
                check(f'set_app_id("{DESKTOP_FILE.stem}")' in log.read_text(),
                      f"{name}: the application id is {DESKTOP_FILE.stem}")
            table.play_until(tiles)
            if tiles == 60:
                check(wait_for("the record", table.is_recorded), f"{name}: a whole game is played")
            press("ctrl+s", "ctrl+q")
            check(metro.wait(60) == 0, f"{name}: it saves and quits after {table.tiles()} tiles")


def main() -> None:
    PICTURES.mkdir(parents=True, exist_ok=True)
    with window_manager():
        for name, has_xwayland, platform, tiles in [("wayland-alone", False, "", 60),
                                                    ("wayland-beside-xwayland", True, "", 6),
                                                    ("through-xwayland", True, "xcb", 6)]:
            with tempfile.TemporaryDirectory() as home:
                trial(name, Path(home), has_xwayland, platform, tiles)


main()
