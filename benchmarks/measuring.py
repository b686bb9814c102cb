"""What the benchmarks share: timing things side by side, and printing the comparison."""

import gc
import time
import tracemalloc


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
