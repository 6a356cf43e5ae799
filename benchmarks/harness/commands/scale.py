"""Runs a generated project and one ten times as large, and compares their time and peak memory."""

import tempfile
from collections import Counter
from pathlib import Path

from .. import events, maven, options, phases, synthetic, targets, tools
from ..markdown import table
from ..mutants import CAUGHT, MISSED, UNCOVERED, scored
from ..results import Results
from ..series import Series
from ..subjects import Subject

GROWTH = 10
LIMIT = 12
OUTCOMES = [CAUGHT, MISSED, UNCOVERED]


def add_arguments(parser):
    options.add_install_option(parser)
    options.add_repeats_option(parser)
    parser.add_argument("--classes", type=options.positive, default=100, help="in the smaller project (default: 100)")
    parser.add_argument("--seed", type=int, default=1, help="draws the code and the tests (default: 1)")


def run(args):
    results = Results("scale")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    sizes = [_prepared(times, args, results) for times in (1, GROWTH)]
    tests, ours = ({size: [] for size in sizes} for _ in range(2))
    for repeat in range(1, args.repeats + 1):
        for size in sizes:
            folder = results.of(size)
            tests[size].append(tools.tests(size, folder / f"test-{repeat}"))
            ours[size].append(tools.mutastic(size, folder / f"mutastic-{repeat}", telemetry="true"))
    small, large = (Series.of(ours[size]) for size in sizes)
    checks = [targets.Check(f"Time at {GROWTH} times the size", large.seconds / small.seconds, LIMIT)]
    if small.peak_bytes:
        growth = large.peak_bytes / small.peak_bytes
        checks.append(targets.Check(f"Peak memory at {GROWTH} times the size", growth, LIMIT))
    header = ["Subject", "Mutants", "Caught", "Missed", "Uncovered", "mvn test (s)", "Mutastic (s)", "Mutastic (MiB)"]
    results.publish(
        [
            *targets.report(checks),
            "## Wall time and peak memory",
            table(header, [_row(size, tests[size], ours[size]) for size in sizes]),
            *phases.report({size.name: phases.of_median(ours[size]) for size in sizes}),
        ]
    )
    return targets.exit_code(checks)


def _prepared(times, args, results):
    with tempfile.TemporaryDirectory(prefix="mutastic-scale-") as folder:
        subject = Subject(Path(folder) / f"generated-{times}x")
        synthetic.write(subject.origin, times * args.classes, args.seed)
        subject.prepare(results.of(subject))
    return subject


def _row(subject, tests, runs):
    mutants = scored(events.read_mutants(runs[0].results))
    outcomes = Counter(mutant.outcome for mutant in mutants)
    counts = [f"{count:,}" for count in (len(mutants), *(outcomes[each] for each in OUTCOMES))]
    mutastic = Series.of(runs)
    return [subject.name, *counts, Series.of(tests).time_cell(), mutastic.time_cell(), mutastic.memory_cell()]
