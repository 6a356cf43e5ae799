"""Times mvn test, PIT and Mutastic side by side, and lists where the two tools disagree."""

from dataclasses import asdict, dataclass
from statistics import geometric_mean, median
from typing import Optional

from .. import events, maven, options, pit, subjects, tools
from ..markdown import table
from ..mutants import scored
from ..results import Results
from . import compare


@dataclass(frozen=True)
class Series:
    """The runs of one tool on one subject."""

    measurements: list
    mutants: Optional[int] = None

    @property
    def seconds(self):
        return median(each.seconds for each in self.measurements)

    @property
    def peak_bytes(self):
        return max(each.peak_bytes for each in self.measurements)


@dataclass(frozen=True)
class Row:
    subject: str
    tests: Series
    mutastic: Series
    pit: Optional[Series]


def add_arguments(parser):
    options.add_subject_options(parser)
    parser.add_argument(
        "--repeats",
        type=options.positive,
        default=3,
        help="runs of mvn test and of Mutastic, whose median counts; PIT runs once (default: 3)",
    )
    parser.add_argument("--no-pit", action="store_true", help="leave PIT out")


def run(args):
    chosen = subjects.named(args.subjects)
    results = Results("speed")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    rows, comparisons = [], []
    for subject in chosen:
        row, comparison = _measure(subject, results.of(subject), args)
        rows.append(row)
        comparisons += comparison
        results.write_json("measurements.json", [asdict(each) for each in rows])
    results.publish(
        ["## Wall time", time_table(rows), "## Peak memory", memory_table(rows), *comparisons]
    )
    return 0


def _measure(subject, folder, args):
    subject.prepare(folder)
    tests, ours = [], []
    # Taking turns spreads a drift in the machine's speed over both.
    for repeat in range(1, args.repeats + 1):
        tests.append(tools.tests(subject, folder / f"test-{repeat}"))
        ours.append(tools.mutastic(subject, folder / f"mutastic-{repeat}"))
    stream = ours[0].results
    theirs, comparison = None, []
    if not args.no_pit:
        pit_run = tools.pit(subject, folder / "pit")
        theirs = _series([pit_run], len(pit.read_mutants(pit_run.results)))
        comparison = [f"## {subject.name} against PIT", compare.report(stream, pit_run.results)]
    mutastic = _series(ours, len(scored(events.read_mutants(stream))))
    return Row(subject.name, _series(tests), mutastic, theirs), comparison


def _series(runs, mutants=None):
    return Series([each.measurement for each in runs], mutants)


def time_table(rows):
    with_pit = all(row.pit for row in rows)
    columns = {
        "Subject": lambda row: row.subject,
        "Mutants": lambda row: f"{row.mutastic.mutants:,}",
        "mvn test (s)": lambda row: _seconds(row.tests),
        "Mutastic (s)": lambda row: _seconds(row.mutastic),
    }
    ratios = {"Mutastic / mvn test": lambda row: row.mutastic.seconds / row.tests.seconds}
    if with_pit:
        columns["PIT mutants"] = lambda row: f"{row.pit.mutants:,}"
        columns["PIT (s)"] = lambda row: _seconds(row.pit)
        ratios["PIT / Mutastic"] = lambda row: row.pit.seconds / row.mutastic.seconds
    body = [
        [cell(row) for cell in columns.values()] + [f"{r(row):.2f}" for r in ratios.values()]
        for row in rows
    ]
    means = [f"{geometric_mean(map(ratio, rows)):.2f}" for ratio in ratios.values()]
    last = ["Geometric mean", *[""] * (len(columns) - 1), *means]
    return table([*columns, *ratios], [*body, last])


def _seconds(series):
    times = [each.seconds for each in series.measurements]
    spread = f" ({min(times):.1f} to {max(times):.1f})" if len(times) > 1 else ""
    return f"{series.seconds:.1f}{spread}"


def memory_table(rows):
    if not all(row.mutastic.peak_bytes for row in rows):
        return "Not measured: this system has no /proc."
    with_pit = all(row.pit for row in rows)
    header = ["Subject", "mvn test (MiB)", "Mutastic (MiB)"]
    body = [[row.subject, _mebibytes(row.tests), _mebibytes(row.mutastic)] for row in rows]
    if with_pit:
        header += ["PIT (MiB)", "Mutastic / PIT"]
        for cells, row in zip(body, rows):
            cells += [_mebibytes(row.pit), f"{row.mutastic.peak_bytes / row.pit.peak_bytes:.2f}"]
    return table(header, body)


def _mebibytes(series):
    return f"{series.peak_bytes / 2**20:,.0f}"
