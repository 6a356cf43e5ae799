"""Times the goal aggregate, with a 1 GB heap, on a generated run and on one ten times as large."""

import json
import sys
import tempfile
from collections import deque
from pathlib import Path

from .. import generated, maven, options
from ..markdown import table
from ..results import Results

MODULES = 200
GROWTH = 10
LINEAR_UP_TO = 1.2 * GROWTH


def add_arguments(parser):
    options.add_install_option(parser)
    parser.add_argument(
        "--per-module",
        type=options.positive,
        default=500,
        help=f"mutants in each of the smaller run's {MODULES} modules (default: 500)",
    )


@maven.small_heap()
def run(args):
    results = Results("aggregate")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    rows, times, faults = [], [], []
    for per_module in (args.per_module, GROWTH * args.per_module):
        mutants = MODULES * per_module
        with tempfile.TemporaryDirectory(prefix="mutastic-aggregate-") as name:
            folder = Path(name)
            counts = generated.write(folder, MODULES, per_module)
            goal = [maven.plugin_goal("aggregate"), "-Dmutastic.fromShards=shards"]
            measured = maven.run_offline(folder, goal, results.folder / f"{mutants}.log")
            stream = folder / "target" / "mutastic" / "events.jsonl"
            if _counts(stream, counts) != counts:
                faults.append(f"The merged counts of {mutants:,} mutants are not the shards'.")
            size = stream.stat().st_size
        times.append(measured.seconds)
        rows.append([f"{mutants:,}", f"{size / 1e6:.0f}", f"{measured.seconds:.1f}", f"{measured.peak_bytes / 1e6:.0f}"])
    ratio = times[1] / times[0]
    if ratio > LINEAR_UP_TO:
        faults.append("The time grows faster than the run.")
    header = ["Mutants", "Stream, MB", "Seconds", "Peak resident, MB"]
    results.publish([table(header, rows), f"{GROWTH} times the mutants took {ratio:.1f} times as long."])
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


def _counts(stream, names):
    with stream.open("rb") as lines:
        finished = json.loads(deque(lines, maxlen=1)[0])
    return {name: finished[name] for name in names}
