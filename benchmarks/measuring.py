"""What the benchmarks share: timing things side by side, and printing the comparison."""

import gc
import os
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path

CHINAWAR = [sys.executable, str(Path(sys.executable).with_name("chinawar"))]
# A child inherits its parent's peak memory, so a bare Python starts it and reports on it.
_LAUNCHER = """
import os, resource, sys
if not (child := os.fork()):
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
    os.execv(sys.argv[1], sys.argv[1:])
_, status, used = os.wait4(child, 0)
code = os.waitstatus_to_exitcode(status)
print(code, used.ru_utime + used.ru_stime, used.ru_maxrss, file=sys.stderr)
"""
_UNWANTED = ("CHINAWAR_GAME", "PYTHONDONTWRITEBYTECODE")  # an installed package is compiled


def on_our_charts():
    """So that the figures do not depend on the charts of whoever measures them."""
    os.environ["CHINAWAR_CHARTS"] = str(Path(__file__).with_name("no charts"))


def process(command, lines="", status=0):
    """Processor seconds and peak bytes of one run, under a cap of 1 GB."""
    launch = [sys.executable, "-S", "-c", _LAUNCHER, *command]
    env = {name: value for name, value in os.environ.items() if name not in _UNWANTED}
    ran = subprocess.run(launch, input=lines, env=env, capture_output=True, text=True, check=True)
    code, seconds, peak = ran.stderr.split()[-3:]
    assert int(code) == status, f"exit {code}: {ran.stderr[:500]}"
    return float(seconds), int(peak) * (1 if sys.platform == "darwin" else 1024)


def best_times(*jobs, rounds=7):
    """Each job's least processor time, in seconds. They take turns, so that all share any noise."""
    times = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            gc.collect()
            start = time.process_time()
            job()
            taken.append(time.process_time() - start)
    return [min(taken) for taken in times]


def peak_bytes(job):
    """The most memory that Python held for the job."""
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def heading(title, ours="chinawar", peer="peer"):
    print(f"\n{title:44}{ours:>13}{peer:>13}{'ratio':>8}")


def compare(label, ours, peer, unit="ms"):
    """One line, from seconds or bytes. The ratio is ours over the peer's."""
    scale = {"ms": 1e3, "us": 1e6, "MB": 1e-6, "kB": 1e-3}[unit]
    print(f"  {label:42}{ours * scale:10.1f} {unit}{peer * scale:10.1f} {unit}{ours / peer:8.2f}")
