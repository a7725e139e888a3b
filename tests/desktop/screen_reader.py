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
from statistics import median

from driver import FAILURES, soft_check as check, text_of as call

METRO = os.path.abspath(sys.argv[1])
ORCA_SETUP = """import orca.debug
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open({log!r}, "w", buffering=1)
"""
SPOKEN = r"(?ms)SPEECH OUTPUT: '(.*?)' ?(voice=\w+)? ?(\{[^\n]*|None)?$"
RESULT = r"wins!|share the win!"
SQUARE = r"[A-H][1-8][.,] .*\."
CONTROL = r"button|text|combo box|check box|panel|list"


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
        self.pressed = 0

    def listen(self):
        *entries, self.pending = re.split(r"\n(?=\d\d:\d\d:)", self.pending + self.log.read())
        for entry in entries:
            if spoken := re.search(SPOKEN, entry):
                self.heard.append(" ".join(spoken[1].split()))
                print("   ", self.heard[-1], file=self.transcript, flush=True)

    def press(self, keys, until):
        """All that is said from pressing the keys until the pattern has been heard."""
        if keys in ("Return", "space"):
            # Metro takes the same key again at once for a slip, and a listener is never so quick.
            time.sleep(0.6)
        self.listen()
        start = len(self.heard)
        if keys:
            print(keys, file=self.transcript, flush=True)
            self.pressed += len(keys.split())
            call("xdotool", "key", "--delay", "100", *keys.split())
        deadline = time.monotonic() + 30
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
    path = home / f"{players[0][0]}.metro"
    path.write_text(json.dumps(game))
    return path


def worth_of(square):
    """How good a square sounds: what grows and what ends, for whom, and where it would wait."""
    worth = 0.0
    for sentence in square.split(". ")[1:]:
        if grows := re.search(r"(\d+) to (\d+), waits", sentence):
            gain = int(grows[2]) - int(grows[1]) - (1.5 if "on the edge" in sentence else 0)
        elif ends := re.search(r"(ends|the centre), (\d+) point", sentence):
            gain = int(ends[2]) / 2 - (6 if ends[1] == "ends" else 2)
        else:
            continue
        worth += gain if sentence.startswith("Your") else -gain
    return worth


def choose_square(ear):
    """Listens to the squares where most changes, until one sounds good enough."""
    heard: list[str] = []
    for enough in (3, 2, 1, 0):
        text = ear.press("g", SQUARE + "|anywhere")
        if "anywhere" in text:
            return re.findall(r"[A-H][1-8]", ear.press("n", SQUARE))[0]
        heard.append(text[re.search(r"[A-H][1-8]", text).start():])  # type: ignore[union-attr]
        if heard[-1] in heard[:-1] or worth_of(heard[-1]) >= enough:
            break
    best = max(heard, key=worth_of)
    while best != heard.pop():
        ear.press("shift+g", SQUARE)
    return best[:2]


def play_a_duel(ear, home):
    save = new_game(home, [("Anna", None), ("", "stop2")])
    with running(METRO, "--language", "en", str(save)):
        ear.press("", r"(?=.*Board).*Anna’s turn\. G finds squares")
        ear.press("s", r"The pile has 58 tiles")
        ear.press("i", r"Your tile: top to")
        ear.press("u", r"59 tiles in the pile and in hidden hands\. \d tiles: top to")
        ear.press("o", r"Your \w+, length 0\. [A-H][1-8]")
        ear.press("e", r"Mimi’s \w+, length 0\. [A-H][1-8]")
        ear.press("w", r"goes on at")
        start = len(ear.heard)
        chosen, keys, words = [], [], []
        text = ""
        while not re.search(RESULT, text):
            pressed, said = ear.pressed, len(ear.heard)
            chosen.append(choose_square(ear))
            text = ear.press("Return", r"Your turn|" + RESULT)
            keys.append(ear.pressed - pressed)
            words.append(len(" ".join(ear.heard[said:]).split()))
        speech = " ".join(ear.heard[start:])
        check(median(keys) <= 6, f"a turn takes a median of {median(keys)} key presses")
        check(median(words) <= 80, f"and of {median(words)} words")
        check("Anna wins" in text, "Anna beats level 2: " + text[text.rfind("Anna has"):])

        ear.press("ctrl+s", r"Saved as")
        game = json.loads(save.read_text())
        laid = ["ABCDEFGH"[move["col"]] + str(move["row"] + 1)
                for move in game["moves"] if move["action"] == "place"]
        told = re.findall(r"(?:Laid|Mimi lays) on ([A-H][1-8])", speech)
        check(told == laid, f"{len(told)} of {len(laid)} tiles were told, once each and in order")
        check(chosen == laid[::2], "Anna’s tiles lie on the squares that she heard")
        find_the_worst_move(ear, save)


def find_the_worst_move(ear, save):
    text = ear.press("ctrl+r", r"For next time")
    worst = re.search(r"cost most: Move (\d+): ([A-H][1-8]) .*?\((\d+) points? missed", text)
    moves = json.loads(save.read_text())["moves"]
    losses = {}
    for verdict in json.loads(call(METRO, "review", str(save), "--json"))["moves"]:
        if verdict["seat"] == 0:
            number = sum(move["action"] == "place" for move in moves[:verdict["move"]])
            losses[number] = verdict["loss"]
    told = int(worst[1]) if worst else 0
    check(told in sorted(losses, key=lambda number: -losses[number])[:3],
          f"the summary starts at move {told}, which cost {losses.get(told)}; "
          f"the costliest cost {max(losses.values())}")
    ear.press("Escape", r"push button|Board")


def tab_to(ear, pattern):
    for _ in range(40):
        if re.search(pattern, text := ear.press("Tab", CONTROL)):
            return text
    sys.exit(f"Tab never came to “{pattern}”.")


def sit_down_and_read_the_rules(ear):
    with running(METRO, "--language", "en"):
        ear.press("", r"Play Mimi")
        ear.press("ctrl+n", r"Name of player 1")
        ear.press("e v a Return", r"Name of player 2")
        ear.press("b o Return", r"Add a player")
        ear.press("Return", r"Name of player 3")
        tab_to(ear, r"Who plays seat 3: Person")
        ear.press("Down", r"1 · Titi")
        tab_to(ear, r"Play: One game")
        tab_to(ear, r"Who starts: eva")
        tab_to(ear, r"Start push button")
        ear.press("space", r"eva’s turn")
        text = ear.press("s", r"The pile")
        check(re.findall(r"(\w+) has 0 points", text) == ["eva", "bo", "Titi"],
              "a game of three is set up")

        ear.press("F1", r"The aim label")
        paragraphs = 1
        while "Metro suggests a head start" not in ear.press("Down", r"label"):
            paragraphs += 1
        check(paragraphs > 25, f"the rules are read in {paragraphs + 1} paragraphs")
        ear.press("Escape", r"Board")

        ear.press("ctrl+h", r"Play Mimi")
        tab_to(ear, r"^(tab )?Practice push button")
        ear.press("space", r"push button")
        tab_to(ear, r"All puzzles")
        ear.press("space", r"First puzzle")
        ear.press("space", r"Your tiles")
        check(solve_puzzle(ear), "the first puzzle is solved")
        check(not re.search(r"</?[a-z]+[ >]", " ".join(ear.heard)), "no markup is read out")


def solve_puzzle(ear):
    """Tries each tile on each square where a yellow line of the listener's would change."""
    for _ in range(2):
        seen = []
        while "anywhere" not in (text := ear.press("g", SQUARE + "|anywhere")):
            if (square := re.findall(r"[A-H][1-8]", text)[0]) in seen:
                break
            seen.append(square)
            if "yellow" not in text:
                continue
            result = ear.press("Return", r"Points so far|Solved|better way")
            if "Solved" in result or ("so far" in result and solve_puzzle(ear)):
                return True
            ear.press("ctrl+z s", r"Points so far")
            for _ in seen[:-1] + [square]:
                ear.press("g", SQUARE)
        ear.press("t s", r"Points so far")
    return False


def share_the_screen(ear, home):
    with running(METRO, "--language", "en", str(new_game(home, [("Eva", None), ("Finn", None)]))):
        start = len(ear.heard)
        ear.press("", r"(?=.*Board).*Eva’s turn")
        ear.press("i", r"Space turns")
        ear.press("space", r"Face up")
        ear.press("n", SQUARE)
        ear.press("Return Return", r"Finn’s turn")
        ear.press("i", r"Space turns")
        check("Your tile" not in " ".join(ear.heard[start:]), "no secret tile is said unasked")
        ear.press("space", r"Face up")
        ear.press("i", r"Your tile: top to")

        ear.press("ctrl+r", r"For Eva, the chance of winning")
        ear.press("Escape", r"Finn’s turn")

        call("setxkbmap", "ru")
        # By key code, for D, Ctrl+Z, Alt+H, L, D and S.
        text = ear.press("40", r"Finn draws") + ear.press("37+52", r"The board has")
        check("draws" in text and "has 1 tile" in text, "D and Ctrl+Z work on a Russian layout")
        # Qt shows Alt to Orca first. If the letter overtakes it, Alt closes the menu again.
        call("xdotool", "keydown", "64", "sleep", "1", "key", "43", "keyup", "64", "sleep", "1")
        ear.press("46", r"Lesson 1 of")
        ear.press("40", r"no need to draw")
        tab_to(ear, "Skip")
        start = len(ear.heard)
        call("xdotool", "keydown", "Return", "sleep", "1.5", "keyup", "Return")
        ear.press("39", r"The pile")
        text = " ".join(ear.heard[start:])
        check(re.findall(r"Lesson (\d)", text) == ["2"] and not re.search(r"A1, ", text),
              "a held Enter skips one lesson, and does nothing on the board")


def main():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        with desktop(Path(scratch)) as ear:
            sit_down_and_read_the_rules(ear)
            play_a_duel(ear, Path(scratch))
            share_the_screen(ear, Path(scratch))
    sys.exit(1 if FAILURES else 0)


if __name__ == "__main__":
    main()
