"""Reads and plays the real window from outside, through AT-SPI, as a screen reader does."""

import os
import subprocess
import sys
import tempfile
import time

import pyatspi
from gi.repository import GLib


def wait_for(find, what):
    for _ in range(200):
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.05)
    sys.exit(f"Never found {what}")


def find_board():
    for application in pyatspi.Registry.getDesktop(0):
        if application and application.name == "metro":
            return pyatspi.findDescendant(application, lambda node: node.name == "Board")
    return None


def check(board):
    heard = []
    pyatspi.Registry.registerEventListener(
        lambda event: heard.append(event.source.description),
        "object:property-change:accessible-description")
    table = board.queryTable()
    assert (board.getRoleName(), table.nRows, table.nColumns) == ("table", 8, 8)
    names = [table.getAccessibleAt(row, column).name for row in range(8) for column in range(8)]
    assert [name[:2] for name in names] == [c + r for r in "12345678" for c in "ABCDEFGH"]

    square = table.getAccessibleAt(2, 3)
    print(square.name)
    assert "If you lay your tile here" in square.name and "central station" in square.name
    # Qt learns of the new listener a moment later.
    time.sleep(1)
    square.queryAction().doAction(0)
    print(wait_for(lambda: next((text for text in heard if "Player 1 has" in text), None),
                   "an announcement of the score"))


with tempfile.TemporaryDirectory() as home:
    environment = dict(os.environ, HOME=home, QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1")
    with subprocess.Popen([sys.argv[1], "--language", "en", "resources/lessons/4-centre.metro"],
                          env=environment) as metro:
        try:
            check(wait_for(find_board, "the board"))
        finally:
            metro.terminate()
