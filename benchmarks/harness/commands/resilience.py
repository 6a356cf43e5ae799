"""Checks that killing a worker at a random moment changes no verdict."""

import os
import random
import signal
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

from .. import events, maven, options, subjects, tools
from ..errors import BenchmarkError
from ..markdown import table
from ..processes import running_processes
from ..results import Results
from .agreement import differences

WORKER_MAIN = b"dev.mutastic.worker.driver.WorkerMain"
POLL_SECONDS = 0.05
# Mutastic gives up on a trial that loses five workers in a row, as it should.
KILLS_PER_RUN = 4


def add_arguments(parser):
    options.add_subject_options(parser)
    parser.add_argument(
        "--kills", type=options.positive, default=20, help="how many workers to kill (default: 20)"
    )
    parser.add_argument("--seed", type=int, default=1, help="picks the moments (default: 1)")


def run(args):
    chosen = subjects.named(args.subjects)
    results = Results("resilience")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    sections, faults = [], 0
    for subject in chosen:
        runs = _run(subject, results.of(subject), args.kills, random.Random(args.seed))
        rows = differences(runs)
        faults += len(rows)
        sections.append(f"## {subject.name}")
        sections.append(
            f"Mutants: {len(runs['calm'])}. Workers killed: {args.kills}, "
            f"in {len(runs) - 1} runs. Differences: {len(rows)}."
        )
        if rows:
            sections.append(table(["Id", "Place", "Change", *runs], rows))
    results.publish(sections)
    return 1 if faults else 0


def _run(subject, folder, kills, chance):
    subject.prepare(folder)
    calm = tools.mutastic(subject, folder / "calm")
    runs = {"calm": events.read_mutants(calm.results)}
    if not runs["calm"]:
        raise BenchmarkError(f"{calm.results} holds no mutant, so it proves nothing. See its log.")
    left = kills
    while left:
        if len(runs) > 2 * kills:
            raise BenchmarkError(f"Only {kills - left} workers could be killed. This needs /proc.")
        name = f"killed-{len(runs)}"
        longest = calm.measurement.seconds / 2
        pauses = [chance.uniform(0, longest) for _ in range(min(left, KILLS_PER_RUN))]
        with killing(pauses, chance) as killed:
            runs[name] = events.read_mutants(tools.mutastic(subject, folder / name).results)
        left -= len(killed)
    return runs


@contextmanager
def killing(pauses, chance):
    """After each pause, kills one of our workers as soon as there is one. Yields their ids."""
    killed, over = [], threading.Event()

    def strike():
        for pause in pauses:
            over.wait(pause)
            while not (workers := own_workers()) and not over.wait(POLL_SECONDS):
                pass
            if over.is_set():
                return
            victim = chance.choice(workers)
            with suppress(ProcessLookupError):
                os.kill(victim, signal.SIGKILL)
                killed.append(victim)

    thread = threading.Thread(target=strike)
    thread.start()
    try:
        yield killed
    finally:
        over.set()
        thread.join()


def own_workers():
    """Only descendants of this process: other runs on the machine are left alone."""
    processes = running_processes()
    family = {os.getpid()}
    while children := {p.pid for p in processes if p.parent in family} - family:
        family |= children
    return sorted(pid for pid in family - {os.getpid()} if WORKER_MAIN in _command(pid))


def _command(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0")
    return []
