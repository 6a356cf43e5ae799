"""Times a command and samples the memory of its whole process tree."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

SAMPLE_SECONDS = 0.1


@dataclass(frozen=True)
class Measurement:
    exit_code: int
    seconds: float
    peak_bytes: int
    """The largest sum of resident sets in any sample; 0 on a system without /proc."""


class Process(NamedTuple):
    pid: int
    parent: int
    session: int
    resident_bytes: int


def measure(command, folder, log):
    """Runs the command in the folder, with its output in the log. Leaves no process behind."""
    finished = threading.Event()
    samples = [0]

    def sample(root):
        while not finished.wait(SAMPLE_SECONDS):
            samples.append(tree_bytes(root, running_processes()))

    with open(log, "wb") as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        sampler = threading.Thread(target=sample, args=[process.pid])
        try:
            sampler.start()
            process.wait()
            seconds = time.perf_counter() - start
        finally:
            finished.set()
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
    sampler.join()
    return Measurement(process.returncode, seconds, max(samples))


def tree_bytes(root, processes):
    """Sums the root's descendants. Its session counts too, since an orphan loses its parent."""
    members = {p.pid for p in processes if root in (p.pid, p.session)}
    while children := {p.pid for p in processes if p.parent in members} - members:
        members |= children
    return sum(p.resident_bytes for p in processes if p.pid in members)


def running_processes():
    processes = []
    for stat in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # It ended while we looked.
            processes.append(parse_stat((stat / "stat").read_bytes()))
    return processes


def parse_stat(line):
    """Reads a line of /proc/PID/stat, whose second field, the name, may hold any character."""
    head, _, tail = line.rpartition(b")")
    fields = tail.split()
    resident_bytes = int(fields[21]) * os.sysconf("SC_PAGE_SIZE")
    return Process(int(head.split()[0]), int(fields[1]), int(fields[3]), resident_bytes)


# Ends by itself when its parent has gone, or after an hour.
_SPIN = """
import os, sys, time
end = time.monotonic() + 3600
while os.getppid() == int(sys.argv[1]) and time.monotonic() < end:
    sum(range(100_000))
"""


def cores():
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()


@contextmanager
def busy_cores():
    """Keeps one spinning process per core for as long as the block lasts."""
    spinners = []
    try:
        for _ in range(cores()):
            spinners.append(subprocess.Popen([sys.executable, "-c", _SPIN, str(os.getpid())]))
        yield spinners
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()
