"""What the trials on real desktops share: a keyboard, and the game as the library has it."""

import contextlib
import json
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

Command = Sequence[str | Path]
Found = TypeVar("Found")
SAVES = Path(__file__).resolve().parents[1] / "saves"
FAILURES: list[str] = []
QUICK_SETTINGS = "[General]\nanimation=off\nlanguage=en\ntheme=light\n"


def check(passed: object, text: str) -> None:
    if not passed:
        sys.exit("FAIL  " + text)
    print("ok    " + text, flush=True)


def soft_check(passed: object, text: str) -> None:
    """Notes a failure in FAILURES, and lets the trial go on."""
    print(("ok    " if passed else "FAIL  ") + text, flush=True)
    if not passed:
        FAILURES.append(text)


def text_of(*command: str | Path) -> str:
    return call(*command).decode()


def call(*command: str | Path, feed: bytes = b"") -> bytes:
    return subprocess.run(command, check=True, input=feed, stdout=subprocess.PIPE).stdout


def wait_for(what: str, find: Callable[[], Found | None], seconds: float = 90) -> Found:
    deadline = time.monotonic() + seconds
    while not (found := find()):
        if time.monotonic() > deadline:
            sys.exit("FAIL  waited in vain for " + what)
        time.sleep(0.2)
    return found


@contextlib.contextmanager
def running(command: Command, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def window_manager() -> Iterator[None]:
    # A window that opens while Openbox starts is never shown.
    with running(["openbox", "--startup", "echo ready"], stdout=subprocess.PIPE) as openbox:
        assert openbox.stdout
        while openbox.stdout.readline() not in (b"ready\n", b""):
            pass
        yield


def put(path: Path, contents: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return path


def windows_named(pattern: str, by: str = "--name") -> list[str]:
    search = ["xdotool", "search", "--onlyvisible", by, pattern]
    return subprocess.run(search, capture_output=True, text=True).stdout.split()


def focus(pattern: str, by: str = "--name") -> str:
    """Waits for the X window whose title matches, and gives it the keyboard."""
    window = wait_for(f"the window {pattern}", lambda: windows_named(pattern, by))[-1]
    call("xdotool", "windowactivate", "--sync", window)
    time.sleep(1)
    return window


def press(*keys: str) -> None:
    # Metro ignores a key that follows a move at once, as a slip.
    call("xdotool", "key", "--delay", "300", *keys)


def photograph(path: Path) -> None:
    time.sleep(2)
    call("import", "-window", "root", "-strip", path)


def new_game(metro: Command, scratch: Path) -> str:
    """The save of a game that has not begun, between Zoë and a computer."""
    call(*metro, "match", "--players", "casual,casual", "--games", "1", "--save-dir", scratch)
    game = json.loads((scratch / "game-0001.metro").read_bytes())
    game.update(cursor=0, moves=[])
    game["players"][0] = {"name": "Zoë"}
    return json.dumps(game)


def tiles_in(save: Path) -> int:
    game = json.loads(save.read_bytes())
    return sum(move["action"] == "place" for move in game["moves"][:game["cursor"]])


class Table:
    """The game of new_game() in the window that has the keyboard. Metro's data are in `folder`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def tiles_by_game(self) -> list[int]:
        # Wine's locks and those of Linux do not see each other, so SQLite gets a copy.
        try:
            with contextlib.closing(sqlite3.connect(":memory:")) as library:
                library.deserialize((self.folder / "library.sqlite").read_bytes())
                games = library.execute("SELECT moves, cursor FROM games WHERE listed").fetchall()
        except (OSError, sqlite3.DatabaseError):
            return []
        # A move is three bytes, and the first is its square.
        return [sum(square < 64 for square in moves[:3 * cursor:3]) for moves, cursor in games]

    def tiles(self) -> int:
        return max(self.tiles_by_game(), default=0)

    def play_until(self, tiles: int) -> None:
        def lay_one() -> bool:
            press("n", "Return")
            return self.tiles() >= tiles

        wait_for(f"tile {tiles}", lay_one, 600)
        wait_for("the computer's answer", lambda: self.tiles() % 2 == 0)

    def is_recorded(self) -> bool:
        return 60 in self.tiles_by_game()
