import tempfile
import unittest
from pathlib import Path

from layers import faults_of

LAYERS = """core/rules any
core/analysis any core/rules
app/tools any core/analysis core/rules
core/progress any core/analysis core/rules
core/storage any core/rules
core/model any core/progress core/analysis core/rules
ui/board view core/model core/rules"""


def faults(files):
    with tempfile.TemporaryDirectory() as root:
        for name, header in files.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(f'#include "{header}"\n')
        return faults_of(Path(root), LAYERS)


class LayersTest(unittest.TestCase):
    def test_only_downward_includes_pass(self):
        self.assertEqual(faults({"core/model/a.h": "core/rules/deck.h"}), [])
        for header in ("ui/board/b.h", "../../ui/board/b.h", "core/rules/../../ui/board/b.h"):
            self.assertEqual(faults({"core/model/a.h": header}),
                             [f"core/model/a.h may not include {header}"])

    def test_a_view_cannot_reach_the_deck_by_any_way(self):
        found = faults({"ui/board/b.cpp": "core/model/a.h", "core/model/a.h": "core/rules/deck.h"})
        self.assertEqual(len(found), 1)
        self.assertIn("ui/board/b.cpp → core/model/a.h → core/rules/deck.h", found[0])

    def test_no_opponent_hint_or_review_reaches_the_solver(self) -> None:
        solver = "core/analysis/puzzle_solver.h"
        allowed = {"core/progress/puzzle.cpp": solver, "app/tools/mining/a.cpp": solver}
        self.assertEqual(faults(allowed), [])
        for file in ("core/analysis/coach.cpp", "core/analysis/review.h", "core/model/adviser.cpp",
                     "core/progress/puzzle.h", "app/tools/mining/a.h"):
            self.assertEqual(faults({file: solver}),
                             [f"{file} reaches the puzzle solver through {solver}"])
        miner = "app/tools/mining/sieves.h"
        self.assertIn(f"core/analysis/coach.cpp reaches the puzzle solver through {miner}",
                      faults({"core/analysis/coach.cpp": miner}))

    def test_the_old_readers_are_reached_only_through_the_import(self):
        door, readers = "core/storage/earlier/import.h", "core/storage/earlier/readers.h"
        self.assertEqual(faults({"core/storage/a.cpp": door,
                                 "core/storage/earlier/import.cpp": readers}), [])
        for file in ("core/storage/a.cpp", door):
            self.assertEqual(faults({file: readers}),
                             [f"{file} reaches an old reader through {readers}"])


if __name__ == "__main__":
    unittest.main()
