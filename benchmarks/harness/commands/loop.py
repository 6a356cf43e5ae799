"""Times next and verify beside mvn test."""

import json
import shutil
from statistics import median

from .. import maven, options, subjects, tools
from ..errors import BenchmarkError
from ..markdown import table
from ..paste import paste_all
from ..results import Results

HEADER = ["Subject", "Command", "Median", "Range", "Against mvn test"]
SETTINGS = [f"-Dmutastic.workers={tools.WORKERS}", tools.DEFAULT_OPERATORS]
JSON = "-Dmutastic.format=jsonl"


def add_arguments(parser):
    options.add_subject_options(parser, default=["commons-cli"])
    parser.add_argument(
        "--repeats",
        type=options.positive,
        default=5,
        help="runs of each command, whose median counts (default: 5)",
    )


def run(args):
    chosen = subjects.named(args.subjects)
    results = Results("loop")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    rows, slower = [], False
    for subject in chosen:
        times = _measure(subject, results.of(subject), args.repeats)
        tests = median(times["test"])
        for command, seconds in times.items():
            middle, spread = median(seconds), f"{min(seconds):.1f} to {max(seconds):.1f} s"
            rows.append([subject.name, command, f"{middle:.1f} s", spread, f"{middle / tests:.2f}"])
            slower |= middle > tests
    results.publish(["## The fix loop", table(HEADER, rows)])
    return 1 if slower else 0


def _measure(subject, folder, repeats):
    subject.prepare(folder)
    subject.remove(".mutastic", "target/mutastic")
    # With no stored results, this runs every mutant first.
    maven.run(subject.folder, [*_goal("next"), JSON, "-Dmutastic.top=10"], folder / "first.log")
    mutant = _with_a_test(folder / "first.log")
    fixed = subject.variant("fixed")
    fixed.remove(".")
    shutil.copytree(subject.folder, fixed.folder)
    paste_all(fixed.folder, [mutant["suggestedTest"]])
    maven.run(fixed.folder, ["test-compile"], folder / "compile-fixed.log")
    commands = {
        "test": (subject, ["test"]),
        "next": (subject, _goal("next")),
        "verify": (fixed, [*_goal("verify"), f"-Dmutastic.id={mutant['fingerprint']}"]),
    }
    times = {name: [] for name in commands}
    # Taking turns spreads a drift in the machine's speed over all three.
    for repeat in range(1, repeats + 1):
        for name, (project, arguments) in commands.items():
            log = folder / f"{name}-{repeat}.log"
            times[name].append(maven.run_offline(project.folder, arguments, log).seconds)
    return times


def _goal(name):
    return [maven.plugin_goal(name), *SETTINGS]


def _with_a_test(log):
    """The first mutant in the queue that has a suggested test."""
    for line in log.read_text(encoding="utf-8", errors="replace").splitlines():
        start = line.find('{"schema"')
        event = json.loads(line[start:]) if start >= 0 else {}
        if event.get("reason") == "next-item" and "suggestedTest" in event:
            return event
    raise BenchmarkError(f"next suggested no test, so there is nothing to verify. See {log}")
