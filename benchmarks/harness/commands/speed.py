"""Times mvn test, PIT and Mutastic side by side, and holds the ratios to their targets."""

from contextlib import nullcontext
from dataclasses import asdict, dataclass, field
from statistics import geometric_mean
from typing import Optional

from .. import events, maven, options, phases, pit, subjects, targets, tools
from ..markdown import table
from ..mutants import scored
from ..results import Results
from ..series import Series
from . import compare

SMALL_HEAP = {"commons-collections4"}


@dataclass(frozen=True)
class Row:
    subject: str
    tests: Series
    mutastic: Series
    pit: Optional[Series]
    operators: str = "pit"
    phases: dict = field(default_factory=dict)

    @property
    def label(self):
        return self.subject if self.operators == "pit" else f"{self.subject}, {self.operators}"

    @property
    def times_tests(self):
        return self.mutastic.seconds / self.tests.seconds

    @property
    def times_pit(self):
        return self.pit.seconds / self.mutastic.seconds

    @property
    def memory_times_pit(self):
        return self.mutastic.peak_bytes / self.pit.peak_bytes


def add_arguments(parser):
    options.add_subject_options(parser)
    options.add_repeats_option(parser)
    parser.add_argument(
        "--operators",
        action="append",
        choices=["pit", "default", "all"],
        help="Mutastic's operators; give it again for a row each. PIT runs, once, only beside pit (default: pit)",
    )
    parser.add_argument("--no-pit", action="store_true", help="leave PIT out")


def run(args):
    chosen = subjects.named(args.subjects)
    results = Results("speed")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    rows, comparisons = [], []
    for subject in chosen:
        subject.prepare(results.of(subject))
        with maven.small_heap() if subject.name in SMALL_HEAP else nullcontext():
            measured, comparison = _measure(subject, results.of(subject), args)
        rows += measured
        comparisons += comparison
        results.write_json("measurements.json", [asdict(each) for each in rows])
    checks = targets.of_speed(rows)
    results.publish(
        [
            *targets.report(checks),
            *["## Wall time", time_table(rows), "## Peak memory", memory_table(rows)],
            *phases.report({row.label: row.phases for row in rows}),
            *comparisons,
        ]
    )
    return targets.exit_code(checks)


def _measure(subject, folder, args):
    tests, ours = [], {operators: [] for operators in args.operators or ["pit"]}
    # Taking turns spreads a drift in the machine's speed over all.
    for repeat in range(1, args.repeats + 1):
        tests.append(tools.tests(subject, folder / f"test-{repeat}"))
        for operators, runs in ours.items():
            stem = folder / f"mutastic-{operators}-{repeat}"
            runs.append(tools.mutastic(subject, stem, operators=operators, telemetry="true"))
    theirs, comparison = {}, []
    if "pit" in ours and subject.name in targets.TIMES_PIT and not args.no_pit:
        pit_run = tools.pit(subject, folder / "pit")
        theirs["pit"] = Series.of([pit_run], len(pit.read_mutants(pit_run.results)))
        comparison = [f"## {subject.name} against PIT", compare.report(ours["pit"][0].results, pit_run.results)]
    rows = []
    for operators, runs in ours.items():
        mutastic = Series.of(runs, len(scored(events.read_mutants(runs[0].results))))
        rows.append(
            Row(subject.name, Series.of(tests), mutastic, theirs.get(operators), operators, phases.of_median(runs))
        )
    return rows, comparison


def time_table(rows):
    header = ["Subject", "Mutants", "mvn test (s)", "Mutastic (s)", "Mutastic / mvn test"]
    body = [
        [row.label, f"{row.mutastic.mutants:,}", row.tests.time_cell(), row.mutastic.time_cell(), f"{row.times_tests:.2f}"]
        for row in rows
    ]
    mean = ["Geometric mean", "", "", "", f"{geometric_mean(row.times_tests for row in rows):.2f}"]
    if any(row.pit for row in rows):
        header += ["PIT mutants", "PIT (s)", "PIT / Mutastic"]
        for cells, row in zip(body, rows):
            cells += [f"{row.pit.mutants:,}", row.pit.time_cell(), f"{row.times_pit:.2f}"] if row.pit else [""] * 3
        mean += ["", "", f"{geometric_mean(row.times_pit for row in rows if row.pit):.2f}"]
    return table(header, [*body, mean])


def memory_table(rows):
    if not all(row.mutastic.peak_bytes for row in rows):
        return "Not measured: this system has no /proc."
    header = ["Subject", "mvn test (MiB)", "Mutastic (MiB)"]
    body = [[row.label, row.tests.memory_cell(), row.mutastic.memory_cell()] for row in rows]
    if any(row.pit for row in rows):
        header += ["PIT (MiB)", "Mutastic / PIT"]
        for cells, row in zip(body, rows):
            cells += [row.pit.memory_cell(), f"{row.memory_times_pit:.2f}"] if row.pit else [""] * 2
    return table(header, body)
