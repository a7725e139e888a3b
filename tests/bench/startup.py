"""Measures the time to a visible window, memory and idle CPU: startup.py METRO CROWDED_HOME."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 5
IDLE_SECONDS = 3


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_mib(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def measure(program: str, title: str, home: Path) -> tuple[float, float, float]:
    search = ["xdotool", "search", "--onlyvisible", "--name", title]
    start = time.monotonic()
    with subprocess.Popen([program], env=dict(os.environ, HOME=str(home)),
                          stderr=subprocess.DEVNULL) as process:
        try:
            while subprocess.run(search, capture_output=True).returncode != 0:
                if process.poll() is not None:
                    sys.exit(f"{program} did not start")
            appeared = time.monotonic() - start
            time.sleep(2)
            before = cpu_seconds(process.pid)
            time.sleep(IDLE_SECONDS)
            idle = (cpu_seconds(process.pid) - before) / IDLE_SECONDS
            return 1000 * appeared, resident_mib(process.pid), 100 * idle
        finally:
            process.terminate()


def main() -> None:
    results: dict[str, list[tuple[float, float, float]]] = {}
    # An X server resets when its last client leaves, which would count as start-up time.
    with tempfile.TemporaryDirectory() as scratch, subprocess.Popen(
            ["xdotool", "sleep", "600"]) as keeper:
        empty, crowded = Path(scratch, "empty"), Path(scratch, "crowded")
        if (library := Path(sys.argv[2], "data")).exists():
            shutil.copytree(library, crowded / ".local/share/metro")
        starts = {"Metro": (sys.argv[1], "Metro", empty),
                  "Crowded": (sys.argv[1], "Metro", crowded),
                  "Pentobi": ("/usr/games/pentobi", "Pentobi", empty)}
        if not crowded.exists():
            del starts["Crowded"]
        for _ in range(RUNS):
            for name, start in starts.items():
                results.setdefault(name, []).append(measure(*start))
        keeper.terminate()
    for title, runs in results.items():
        appeared, memory, idle = (statistics.median(column) for column in zip(*runs))
        print(f"{title:8} appears in {appeared:4.0f} ms, holds {memory:4.0f} MiB,"
              f" idles at {idle:.1f}% CPU (median of {RUNS})")


main()
