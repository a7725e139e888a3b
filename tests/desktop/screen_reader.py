"""Plays the real window by what Orca says: screen_reader.py METRO TRANSCRIPT, under Xvfb.

The player sees nothing but Orca's log of its speech. The game's own files are read only afterwards,
to check what was said.
"""

import contextlib
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

METRO = os.path.abspath(sys.argv[1])
ORCA_SETUP = """import orca.debug
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open({log!r}, "w", buffering=1)
"""
SPOKEN = r"(?ms)SPEECH OUTPUT: '(.*?)' ?(voice=\w+)? ?(\{[^\n]*|None)?$"
RESULT = r"wins!|share the win!"
failures = []


def check(passed, text):
    print(("ok    " if passed else "FAIL  ") + text, flush=True)
    if not passed:
        failures.append(text)


def call(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@contextlib.contextmanager
def running(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                          text=True) as process:
        try:
            yield process
        finally:
            process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(3)
            process.kill()


class Listener:
    """Presses keys and hears Orca."""

    def __init__(self, log, transcript):
        self.log = log
        self.transcript = transcript
        self.pending = ""
        self.heard = []

    def listen(self):
        *entries, self.pending = re.split(r"\n(?=\d\d:\d\d:)", self.pending + self.log.read())
        for entry in entries:
            if spoken := re.search(SPOKEN, entry):
                self.heard.append(" ".join(spoken[1].split()))
                print("   ", self.heard[-1], file=self.transcript, flush=True)

    def press(self, keys, until):
        """All that is said from pressing the keys until the pattern has been heard."""
        self.listen()
        start = len(self.heard)
        if keys:
            print(keys, file=self.transcript, flush=True)
            call("xdotool", "key", *keys.split())
        deadline = time.monotonic() + 120
        while not re.search(until, text := " ".join(self.heard[start:])):
            if time.monotonic() > deadline:
                sys.exit(f"After “{keys}” Orca never said “{until}”, only “{text}”.")
            time.sleep(0.02)
            self.listen()
        return text


@contextlib.contextmanager
def desktop(home):
    """Orca on a bus and a speech server of its own, which plays into nothing."""
    kept = {name: os.environ[name] for name in ("PATH", "DISPLAY", "XAUTHORITY")
            if name in os.environ}
    os.environ.clear()
    os.environ.update(kept, HOME=str(home), XDG_RUNTIME_DIR=str(home), LC_ALL="C.UTF-8",
                      GSETTINGS_BACKEND="memory", QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1",
                      PULSE_SERVER=f"unix:{home}/no-sound")
    log = home / "orca.log"
    for name, text in {
        "orca.log": "",
        ".local/share/orca/orca-customizations.py": ORCA_SETUP.format(log=str(log)),
        ".config/speech-dispatcher/speechd.conf": 'AudioOutputMethod "libao"\n',
        ".libao": "default_driver=null\n",
        ".config/metro/settings.ini": "animation=off\n",
    }.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    with contextlib.ExitStack() as stack:
        bus = stack.enter_context(running("dbus-daemon", "--session", "--print-address"))
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        stack.enter_context(running("openbox"))
        stack.enter_context(running("speech-dispatcher", "--run-single", "--timeout", "0"))
        time.sleep(1)
        # It does not start while the same user has another Orca running.
        stack.enter_context(running("orca", "--disable", "braille"))
        ear = Listener(stack.enter_context(log.open()), stack.enter_context(open(sys.argv[2], "w")))
        ear.press("", "Screen reader on")
        yield ear


def new_game(home, players):
    """A save before the first move. Players are pairs of a name and a level, or None."""
    game = json.loads(Path("resources/lessons/4-centre.metro").read_text())
    game.update(moves=[], cursor=0,
                players=[{"name": name, "computer": level} for name, level in players])
    path = home / f"{len(players)}.metro"
    path.write_text(json.dumps(game))
    return path


def choose_square(ear):
    """Listens to a few legal squares, and goes back to the one that sounded best for Anna."""
    worths = []
    for _ in range(3):
        text = ear.press("n", r"[A-H][1-8], free")
        worths.append(sum(int(points) * (2 if name == "Anna" else -1)
                          for points, name in re.findall(r"(\d+) points? for (\w+)", text)))
    for _ in range(len(worths) - 1 - worths.index(max(worths))):
        text = ear.press("shift+n", r"[A-H][1-8], free")
    return re.findall(r"([A-H][1-8]), free", text)[-1]


def play_a_game(ear, home):
    names = ["Anna", "Bram", "Chloé", "Daan"]
    save = new_game(home, [(name, None if name == "Anna" else "beginner") for name in names])
    with running(METRO, "--language", "en", str(save)):
        ear.press("", r"(?=.*Board).*Anna’s turn\. Your tile")
        ear.press("s", r"The pile has 56 tiles")
        ear.press("Down Down Right", r"B2, empty")
        ear.press("Return", r"notification .*tile")
        start = len(ear.heard)
        chosen: list[str] = []
        text = ""
        while not re.search(RESULT, text):
            if len(chosen) == 2:
                ear.press("d", r"Anna has drawn a tile\. Your tile")
            if len(chosen) == 4:
                while "draw" in (hint := ear.press("h", r"Enter plays it")).lower():
                    ear.press("Return", r"Your tile")
                chosen += re.findall(r"[A-H][1-8]", hint)[:1]
            else:
                chosen.append(choose_square(ear))
            text = ear.press("Return", r"Anna’s turn|" + RESULT)
        speech = " ".join(ear.heard[start:])

        ear.press("ctrl+s ctrl+z", r"The board has 56 tiles\..*Anna’s turn")
        game = json.loads(save.read_text())
        laid = ["ABCDEFGH"[move["col"]] + str(move["row"] + 1)
                for move in game["moves"] if move["action"] == "place"]
        told = re.findall(r"(\w+) has laid a tile on ([A-H][1-8])", speech)
        check(len(laid) == 60 and told == list(zip(names * 15, laid)),
              f"{len(told)} of {len(laid)} tiles were told, once each and in order")
        check(chosen == laid[::4], "Anna’s tiles lie on the squares that she heard")
        check(speech.count("’s turn") == 14, "each of her turns was told once")
        for name in names:
            gains = re.findall(rf"(\d+) points? for {name}", " ".join(
                line for line in ear.heard[start:] if "has laid" in line))
            total = re.findall(rf"{name} has (\d+) point", speech)
            check(total == [str(sum(map(int, gains)))], f"the points told for {name} add up")
        ear.press("ctrl+y", RESULT)


def share_the_screen(ear, home):
    with running(METRO, "--language", "en", str(new_game(home, [("Eva", None), ("Finn", None)]))):
        start = len(ear.heard)
        ear.press("", r"(?=.*Board).*Eva’s turn")
        ear.press("i", r"Space turns")
        ear.press("space", r"Face up")
        ear.press("n", r"free")
        ear.press("Return Return", r"Finn’s turn")
        ear.press("i", r"Space turns")
        check("Your tile" not in " ".join(ear.heard[start:]), "no secret tile is said unasked")
        ear.press("space", r"Face up")
        ear.press("i", r"Your tile: top to")

        ear.press("ctrl+r", r"1\. Eva – ")
        ear.press("Escape", r"Finn’s turn")

        call("setxkbmap", "ru")
        # By key code, for D, Ctrl+Z, Alt+H, T, D and S.
        text = ear.press("40", r"Finn has") + ear.press("37+52", r"The board has")
        check("has drawn" in text and "has 1 tile" in text, "D and Ctrl+Z work on a Russian layout")
        # Qt shows Alt to Orca first. If the letter overtakes it, Alt closes the menu again.
        call("xdotool", "keydown", "64", "sleep", "1", "key", "43", "keyup", "64", "sleep", "1")
        ear.press("28", r"Lesson 1 of")
        ear.press("40", r"no need to draw")
        while "Skip" not in ear.press("Tab", r"button|panel"):
            pass
        start = len(ear.heard)
        call("xdotool", "keydown", "Return", "sleep", "1.5", "keyup", "Return")
        ear.press("39", r"The pile")
        text = " ".join(ear.heard[start:])
        check(re.findall(r"Lesson (\d)", text) == ["2"] and not re.search(r"A1, ", text),
              "a held Enter skips one lesson, and does nothing on the board")


def main():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        with desktop(Path(scratch)) as ear:
            play_a_game(ear, Path(scratch))
            share_the_screen(ear, Path(scratch))
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
