"""Times what observe and oracle analysis add to a run."""

import re
from statistics import median

from .. import events, maven, options, subjects, tools
from ..errors import BenchmarkError
from ..markdown import table
from ..results import Results

HEADER = ["Subject", "Misses", "With a cause", "Plain", "With observe", "observe adds", "Oracle analysis"]
DEFAULTS = {"operators": "default", "arid": "skip"}
MOST_FOR_OBSERVE = 1.0
MOST_FOR_ORACLES = 0.05


def add_arguments(parser):
    options.add_subject_options(parser, default=["commons-cli"])
    parser.add_argument(
        "--repeats",
        type=options.positive,
        default=3,
        help="runs of each kind, whose median counts (default: 3)",
    )


def run(args):
    chosen = subjects.named(args.subjects)
    results = Results("diagnosis")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    rows, faults = [], []
    for subject in chosen:
        row, found = _measure(subject, results.of(subject), args.repeats)
        rows.append(row)
        faults += [f"{subject.name}: {fault}" for fault in found]
    results.publish(["## Diagnosis", table(HEADER, rows), *faults])
    return 1 if faults else 0


def _measure(subject, folder, repeats):
    subject.prepare(folder)
    plain, observed = [], []
    # Taking turns spreads a drift in the machine's speed over both.
    for repeat in range(1, repeats + 1):
        plain.append(tools.mutastic(subject, folder / f"plain-{repeat}", **DEFAULTS))
        observed.append(tools.mutastic(subject, folder / f"observe-{repeat}", **DEFAULTS, observe="true"))
    without, with_observe = (median(r.measurement.seconds for r in runs) for runs in (plain, observed))
    added = with_observe / without - 1
    oracles = _oracle_seconds(subject, folder / "debug.log") / without
    misses = _misses(observed[0].results)
    faults = []
    if added > MOST_FOR_OBSERVE:
        faults.append(f"observe adds more than {MOST_FOR_OBSERVE:.0%}.")
    if oracles > MOST_FOR_ORACLES:
        faults.append(f"oracle analysis takes more than {MOST_FOR_ORACLES:.0%} of a run.")
    if misses.keys() != _misses(plain[0].results).keys():
        faults.append("other mutants are missed with observe than without.")
    caused = sum("cause" in miss.get("why", {}) for miss in misses.values())
    times = [f"{without:.1f} s", f"{with_observe:.1f} s", f"{added:.0%}", f"{oracles:.1%}"]
    return [subject.name, len(misses), caused, *times], faults


def _misses(path):
    results = events.final_results(events.read(path))
    return {event["fingerprint"]: event for event in results if event["status"] == "Survived"}


def _oracle_seconds(subject, log):
    """It cannot be switched off, so one more run is asked how long it took."""
    subject.remove(".mutastic", "target/mutastic")
    settings = [f"-Dmutastic.workers={tools.WORKERS}", "-Dmutastic.threshold=0", "-X"]
    settings.append(tools.DEFAULT_OPERATORS)
    maven.run_offline(subject.folder, [maven.plugin_goal("run"), *settings], log)
    took = re.search(r"oracle analysis took (\d+) ms", log.read_text(encoding="utf-8", errors="replace"))
    if not took:
        raise BenchmarkError(f"The run did not say how long oracle analysis took. See {log}")
    return int(took.group(1)) / 1000
