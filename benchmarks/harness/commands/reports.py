"""Measures what share the report files add to a run."""

from statistics import median

from .. import maven, options, subjects
from ..checkout import Checkout
from ..errors import BenchmarkError
from ..markdown import table
from ..results import Results

TARGET = 0.05
FILES = {"index.html", "mutation.json", "mutations.xml", "mutastic.sarif", "summary.md"}


def add_arguments(parser):
    options.add_subject_options(parser, ["commons-cli"])
    parser.add_argument("--repeats", type=options.positive, default=3, help="pairs of whole runs (default: 3)")
    parser.add_argument("--reruns", type=options.positive, default=9, help="pairs of reruns (default: 9)")
    parser.add_argument("--includes", help="mutate only these classes")


def run(args):
    chosen = subjects.named(args.subjects)
    results = Results("reports")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    scope = {"includes": args.includes} if args.includes else {}
    sections, slow = [], False
    for subject in chosen:
        folder = results.of(subject)
        checkout = Checkout(subject, folder)
        whole = _pairs(checkout, folder / "whole", args.repeats, scope, afresh=True)
        # Whole runs differ by more than reports take. A rerun writes the same ones and runs no test.
        reruns = _pairs(checkout, folder / "rerun", args.reruns, scope, afresh=False)
        share = _added(reruns) / median(pair["none"] for pair in whole)
        slow |= share > TARGET
        sections += [
            f"## {subject.name}",
            f"Mutated: {f'only `{args.includes}`' if args.includes else 'all classes'}. Medians, in seconds.",
            table(
                ["Run", "Pairs", "reports=none", "reports=all", "Added in a pair"],
                [_row("Whole", whole), _row("Unchanged rerun", reruns)],
            ),
            f"What reports add to a rerun is {share:.1%} of a whole run (target: at most {TARGET:.0%}).",
        ]
    results.publish(sections)
    return 1 if slow else 0


def _pairs(checkout, stem, count, scope, afresh):
    """The two take turns to go first."""
    pairs = []
    for turn in range(1, count + 1):
        pair = {}
        for reports in ("none", "all") if turn % 2 else ("all", "none"):
            if afresh:
                checkout.remove(".mutastic")
            done = checkout.run(stem.with_name(f"{stem.name}-{turn}-{reports}"), reports=reports, **scope)
            _check_files(checkout.folder / "target/mutastic", reports)
            pair[reports] = done.measurement.seconds
        pairs.append(pair)
    return pairs


def _check_files(folder, reports):
    written = FILES & {file.name for file in folder.iterdir()}
    if written != (FILES if reports == "all" else set()):
        raise BenchmarkError(f"With reports={reports}, {folder} has {sorted(written)}.")


def _added(pairs):
    return median(pair["all"] - pair["none"] for pair in pairs)


def _row(name, pairs):
    none, every = (median(pair[reports] for pair in pairs) for reports in ("none", "all"))
    return name, str(len(pairs)), f"{none:.2f}", f"{every:.2f}", f"{_added(pairs):+.2f}"
