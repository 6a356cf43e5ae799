"""Times an unchanged rerun against `mvn test-compile`, and review of an edit against `mvn test`."""

from random import Random
from statistics import median

from .. import editing, events, maven, options, subjects
from ..checkout import Checkout
from ..errors import BenchmarkError
from ..markdown import table
from ..results import Results

TARGET = 1.5


def add_arguments(parser):
    options.add_subject_options(parser, ["commons-csv"])
    parser.add_argument("--repeats", type=options.positive, default=3, help="default: 3")
    parser.add_argument("--seed", type=int, default=1, help="of the edits (default: 1)")
    parser.add_argument("--includes", help="mutate only these classes")


def run(args):
    chosen = subjects.named(args.subjects)
    results = Results("rerun")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    scope = {"includes": args.includes} if args.includes else {}
    sections, slow = [], False
    for subject in chosen:
        folder = results.of(subject)
        checkout, random = Checkout(subject, folder), Random(args.seed)
        checkout.run(folder / "first", **scope)
        checkout.save_state(folder / "state")
        turns = range(1, args.repeats + 1)
        reruns = [_rerun(checkout, folder, turn, scope) for turn in turns]
        reviews = [_review(checkout, folder, turn, scope, random) for turn in turns]
        sections += [
            f"## {subject.name}",
            f"Mutated: {f'only `{args.includes}`' if args.includes else 'all classes'}.",
        ]
        for name, against, rows in (("Rerun", "test-compile", reruns), ("Review", "test", reviews)):
            ratio = median(ours / theirs for _, ours, theirs in rows)
            slow |= ratio > TARGET
            sections += [
                table(
                    [name, "Seconds", f"mvn {against}"],
                    [(what, f"{ours:.1f}", f"{theirs:.1f}") for what, ours, theirs in rows],
                ),
                f"Median ratio: {ratio:.2f} (target: at most {TARGET}).",
            ]
    results.publish(sections)
    return 1 if slow else 0


def _rerun(checkout, folder, turn, scope):
    plain = maven.run_offline(checkout.folder, ["test-compile"], folder / f"compile-{turn}.log")
    rerun = checkout.run(folder / f"rerun-{turn}", **scope)
    mutants = events.final_results(events.read(rerun.results))
    cached = sum(bool(mutant.get("cached")) for mutant in mutants)
    return f"{cached} of {len(mutants)} cached", rerun.measurement.seconds, plain.seconds


def _review(checkout, folder, turn, scope, random):
    """The edit is made anew for each command, so that each has to compile it."""
    edit = editing.draw(checkout.folder, "harmless code", random)
    with edit.applied():
        plain = maven.run_offline(checkout.folder, ["test"], folder / f"test-{turn}.log")
    checkout.restore_state(folder / "state")
    with edit.applied():
        measurement, review = checkout.review(folder / f"review-{turn}", **scope)
    ran = [stage["name"] for stage in review["stages"] if stage["decision"] == "RUN"]
    if "Test" not in ran:
        raise BenchmarkError(f"The review of {edit.place} ran no Test stage. See {folder}")
    return f"{edit.place}: {review['state']} after {', '.join(ran)}", measurement.seconds, plain.seconds
