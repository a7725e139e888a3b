"""Checks the includes against the layers that CMake wrote down: layers.py BUILD/layers.txt."""

import re
import sys
from pathlib import Path

INCLUDE = re.compile(r'^\s*#\s*include\s*["<]((?:\.\.|app|core|ui|tests)/[^">]+)', re.MULTILINE)
# Every type that holds the pile or all the hands needs this header.
SECRETS = "core/rules/deck.h"
# It plays with every tile face up. No header may pass it on, and Puzzle takes no game from outside.
SOLVER = "core/analysis/puzzle_solver.h"
SOLVER_USERS = re.compile(
    r"(core/analysis/puzzle_solver|app/tools/mining/\w+|core/progress/puzzle)\.cpp")
MINER = "app/tools/mining/"
# The readers of earlier releases have one door.
EARLIER = "core/storage/earlier/"
IMPORT = EARLIER + "import.h"


def sources_of(root: Path, folder: str) -> list[str]:
    return sorted(path.relative_to(root).as_posix() for path in (root / folder).rglob("*")
                  if path.suffix in (".h", ".cpp"))


def includes_of(root: Path, file: str) -> list[str]:
    return INCLUDE.findall((root / file).read_text()) if (root / file).is_file() else []


def way_to_secrets(root: Path, file: str, seen: set[str]) -> list[str]:
    if file == SECRETS:
        return [file]
    seen.add(file)
    for header in includes_of(root, file):
        if header not in seen and (way := way_to_secrets(root, header, seen)):
            return [file, *way]
    return []


def opens_solver(file: str, header: str) -> bool:
    if header.startswith(MINER):
        return not file.startswith(MINER)
    return (header == SOLVER or SOLVER_USERS.fullmatch(header) is not None) \
        and not SOLVER_USERS.fullmatch(file)


def opens_old_reader(file: str, header: str) -> bool:
    is_inside = file.startswith(EARLIER) and file != IMPORT
    return header.startswith(EARLIER) and header != IMPORT and not is_inside


def faults_of(root: Path, layers: str) -> list[str]:
    """Each line of layers is a folder, "view" or "any", and the folders below it."""
    faults = []
    for folder, kind, *below in (line.split() for line in layers.splitlines()):
        allowed = tuple(name + "/" for name in [folder, *below])
        for file in sources_of(root, folder):
            faults += [f"{file} may not include {header}" for header in includes_of(root, file)
                       if not header.startswith(allowed) or ".." in header]
            faults += [f"{file} reaches the puzzle solver through {header}"
                       for header in includes_of(root, file) if opens_solver(file, header)]
            faults += [f"{file} reaches an old reader through {header}"
                       for header in includes_of(root, file) if opens_old_reader(file, header)]
            if kind == "view" and (way := way_to_secrets(root, file, set())):
                faults.append("A view reaches the hidden tiles: " + " → ".join(way))
    return faults


if __name__ == "__main__":
    sys.exit("\n".join(faults_of(Path.cwd(), Path(sys.argv[1]).read_text())) or None)
