"""Records the game's sounds through a private PulseAudio server, and disturbs that server.

Usage: sound.py PLAYER FOLDER. The recordings are left in FOLDER.
"""

import array
import contextlib
import math
import os
import pathlib
import signal
import subprocess
import sys
import tempfile
import time
import wave

from driver import FAILURES, soft_check as check

RATE = 48000
SOUNDS = ["tile", "passage", "arrival", "centre", "finale"]


def pactl(*arguments):
    return subprocess.run(["pactl", *arguments], capture_output=True, text=True).stdout


def wait_until(condition):
    deadline = time.monotonic() + 10
    while not condition():
        if time.monotonic() > deadline:
            sys.exit("The sound server did not answer.")
        time.sleep(0.05)


@contextlib.contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextlib.contextmanager
def server():
    socket = os.environ["PULSE_SERVER"].removeprefix("unix:")
    modules = [f"module-null-sink sink_name={name} rate={RATE} norewinds=1" for name in "ab"]
    modules.append(f"module-native-protocol-unix socket={socket}")
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no",
               "--high-priority=no", *(f"--load={module}" for module in modules)]
    with running(command, stderr=subprocess.DEVNULL) as process:
        wait_until(lambda: pactl("list", "short", "sinks"))
        pactl("set-default-sink", "a")
        yield process


class Player:
    def __init__(self, process):
        self.process = process
        self.slowest_ms = 0.0

    def play(self, sound, step=0, volume=100):
        print(volume, SOUNDS.index(sound), step, file=self.process.stdin, flush=True)
        self.slowest_ms = max(self.slowest_ms, int(self.process.stdout.readline()) / 1000)

    def line(self, passages):
        for step in range(passages):
            self.play("passage", step)
            time.sleep(0.09)

    def burst(self):
        for sound in SOUNDS * 3:
            self.play(sound)

    def proc(self, name):
        return pathlib.Path(f"/proc/{self.process.pid}/{name}").read_text()

    def mebibytes(self):
        return int(self.proc("statm").split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20

    def time_slices(self):
        threads = os.listdir(f"/proc/{self.process.pid}/task")
        return [self.proc(f"task/{thread}/schedstat") for thread in threads]

    def check_exit(self, when):
        start = time.monotonic()
        _, errors = self.process.communicate(timeout=10)
        ms = (time.monotonic() - start) * 1000
        check(self.process.returncode == 0 and not errors and ms < 250 and self.slowest_ms < 50,
              f"{when}: exit in {ms:.0f} ms, slowest play() {self.slowest_ms:.2f} ms {errors}")


@contextlib.contextmanager
def new_player():
    pipe = subprocess.PIPE
    with running([sys.argv[1]], stdin=pipe, stdout=pipe, stderr=pipe, text=True) as process:
        yield Player(process)


def record(action, sink="a"):
    """What the sink plays from the action until the player closes it, without outer silence."""
    command = ["parec", f"--device={sink}.monitor", "--format=s16ne", f"--rate={RATE}",
               "--channels=1", "--latency-msec=20"]
    with tempfile.TemporaryFile() as file:
        with running(command, stdout=file):
            wait_until(lambda: os.fstat(file.fileno()).st_size)
            action()
            time.sleep(0.5)
            wait_until(lambda: not pactl("list", "short", "sink-inputs"))
        file.seek(0)
        samples = array.array("h", file.read())
    heard = [index for index, sample in enumerate(samples) if sample]
    return samples[heard[0]:heard[-1] + 1] if heard else samples[:0]


def decibels(level):
    return 20 * math.log10(max(level, 0.1) / 32768)


def measure(name, samples):
    peak = decibels(max(map(abs, samples), default=0))
    rms = decibels(math.sqrt(sum(sample * sample for sample in samples) / max(len(samples), 1)))
    check(-40 < peak < -3,
          f"{name:<22} {len(samples) / RATE:5.2f} s  peak {peak:5.1f} dBFS  RMS {rms:5.1f} dBFS")
    with wave.open(os.path.join(sys.argv[2], name.replace(" ", "-") + ".wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples)


def try_levels():
    with server(), new_player() as player:
        silence = record(lambda: player.play("finale", volume=0))
        check(not silence and "libpulse" not in player.proc("maps"),
              "off: silent, and libpulse is not loaded")
        before = player.mebibytes()
        for sound in SOUNDS:
            measure(sound, record(lambda: player.play(sound)))
        measure("line of 45", record(lambda: player.line(45)))
        measure("burst of 15", record(player.burst))
        print(f"      sound added {player.mebibytes() - before:.1f} MiB")
        slices = player.time_slices()
        time.sleep(1)
        check(player.time_slices() == slices and "sound_player" not in pactl("list", "clients"),
              "idle: no thread runs, and no connection is open")
        player.play("finale")
        time.sleep(0.3)
        player.check_exit("in mid-sound")


def try_outputs():
    with server(), new_player() as player:
        player.play("finale")
        time.sleep(0.3)
        pactl("set-default-sink", "b")
        record(lambda: None)
        measure("changed output", record(lambda: player.play("tile"), "b"))
        player.play("finale")
        time.sleep(0.3)
        pactl("unload-module", "1")
        record(lambda: None)
        measure("unplugged output", record(lambda: player.play("tile"), "a"))
        player.check_exit("changed output")


def try_servers():
    with new_player() as player:
        player.line(5)
        with server():
            player.play("finale")
            time.sleep(0.3)
        player.line(5)
        time.sleep(0.6)
        with server() as process:
            measure("restarted server", record(lambda: player.play("tile")))
            player.play("finale")
            time.sleep(0.3)
            process.send_signal(signal.SIGSTOP)
            player.line(30)
            time.sleep(0.6)
            process.send_signal(signal.SIGCONT)
            time.sleep(0.3)
            check(not record(lambda: None), "stalled server: nothing is played late")
            measure("after a stall", record(lambda: player.play("tile")))
            process.send_signal(signal.SIGSTOP)
            player.line(5)
            player.check_exit("stalled server")
    with new_player() as player:
        player.line(5)
        player.check_exit("no server")


def main():
    os.makedirs(sys.argv[2], exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        # Nothing may reach the desktop's own server, bus or settings.
        path = os.environ["PATH"]
        os.environ.clear()
        os.environ.update(PATH=path, LC_ALL="C.UTF-8", HOME=home, XDG_RUNTIME_DIR=home,
                          PULSE_SERVER=f"unix:{home}/socket",
                          DBUS_SESSION_BUS_ADDRESS=f"unix:path={home}/no-bus")
        try_levels()
        try_outputs()
        try_servers()
    sys.exit(1 if FAILURES else 0)


if __name__ == "__main__":
    main()
