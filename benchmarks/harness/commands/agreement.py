"""Checks that the fast path gives the reference mode's verdicts, and the same ones every time."""

import shutil
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from .. import events, maven, options, subjects, tools
from ..errors import BenchmarkError
from ..markdown import table
from ..processes import busy_cores
from ..results import Results

# Name, workers, and what else goes on meanwhile. The first is held against the reference.
FAST_RUNS = [
    ("fast-1", tools.WORKERS, nullcontext),
    ("fast-2", tools.WORKERS, nullcontext),
    ("fast-3", tools.WORKERS, nullcontext),
    ("loaded", tools.WORKERS, busy_cores),
    ("one-worker", 1, nullcontext),
]


def add_arguments(parser):
    options.add_subject_options(parser)
    parser.add_argument(
        "--reference",
        type=Path,
        metavar="PATH",
        help="reuse the reference of an earlier run: its results folder, or for one subject "
        "the events.jsonl of a run with isolation=jvm",
    )
    parser.add_argument("--operators", default="pit", help="the operators to run (default: pit)")
    parser.add_argument(
        "--once", action="store_true", help="make one fast run, and skip the check of repeatability"
    )


def run(args):
    chosen = subjects.named(args.subjects)
    kept = kept_references(args.reference, chosen)
    results = Results("agreement")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    plan = FAST_RUNS[:1] if args.once else FAST_RUNS
    sections, faults = [], 0
    for subject in chosen:
        folder = results.of(subject)
        reference, fast = _run(subject, folder, plan, kept.get(subject), args.operators)
        checks = {"against the reference mode": {"reference": reference, "fast-1": fast["fast-1"]}}
        if len(fast) > 1:
            checks[f"over {len(fast)} fast runs"] = fast
        for title, runs in checks.items():
            rows = differences(runs)
            faults += len(rows)
            sections.append(f"## {subject.name} {title}")
            sections.append(f"Mutants: {len(fast['fast-1'])}. Differences: {len(rows)}.")
            if rows:
                sections.append(table(["Id", "Place", "Change", *runs], rows))
    results.publish(sections)
    return 1 if faults else 0


def kept_references(path, chosen):
    """Finds and reads them first, so that a wrong path fails before any long run."""
    if path is None:
        return {}
    if not path.is_dir() and len(chosen) > 1:
        raise BenchmarkError(f"{path} is not a results folder. With a file, name its one subject.")
    streams = {s: path / s.name / "reference.jsonl" if path.is_dir() else path for s in chosen}
    for subject, stream in streams.items():
        if not stream.is_file():
            raise BenchmarkError(
                f"There is no {stream}. Leave out --reference to make one for {subject.name}."
            )
        events.read_mutants(stream)
    return streams


def _run(subject, folder, plan, kept, operators):
    subject.prepare(folder)
    run_of = partial(tools.mutastic, subject, operators=operators)
    fast = {}
    for name, workers, meanwhile in plan:
        with meanwhile():
            stream = run_of(folder / name, workers=workers).results
        fast[name] = events.read_mutants(stream)
        if not fast[name]:
            raise BenchmarkError(f"{stream} holds no mutant, so it proves nothing. See its log.")
    if kept:
        reference = shutil.copyfile(kept, folder / "reference.jsonl")
    else:
        reference = run_of(folder / "reference", isolation="jvm").results
    return events.read_mutants(reference), fast


def differences(runs):
    """A row for each mutant whose outcome is not the same in all runs, or that some run lacks."""
    indexed = [{mutant.fingerprint: mutant for mutant in mutants} for mutants in runs.values()]
    every = {fingerprint: mutant for index in indexed for fingerprint, mutant in index.items()}
    rows = []
    for mutant in sorted(every.values(), key=lambda m: m.position):
        found = [index.get(mutant.fingerprint) for index in indexed]
        if len({each and each.outcome for each in found}) > 1:
            verdicts = [each.verdict if each else "absent" for each in found]
            rows.append([mutant.id, mutant.place, mutant.description, *verdicts])
    return rows
