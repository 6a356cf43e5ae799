"""Times `run` with no change and after an edit to one method, each against `mvn test`."""

from dataclasses import dataclass
from random import Random
from statistics import median

from .. import editing, events, maven, options, subjects, targets
from ..checkout import Checkout
from ..markdown import table
from ..results import Results


@dataclass(frozen=True)
class Pair:
    what: str
    reused: str
    tests_seconds: float
    seconds: float

    @property
    def ratio(self):
        return self.seconds / self.tests_seconds


def add_arguments(parser):
    options.add_subject_options(parser)
    options.add_repeats_option(parser)
    parser.add_argument("--seed", type=int, default=1, help="of the edits (default: 1)")
    parser.add_argument("--includes", help="mutate only these classes")


def run(args):
    chosen = subjects.named(args.subjects)
    results = Results("rerun")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    scope = {"includes": args.includes} if args.includes else {}
    sections, checks = [], []
    for subject in chosen:
        folder = results.of(subject)
        checkout, random = Checkout(subject, folder), Random(args.seed)
        checkout.run(folder / "first", **scope)
        checkout.save_state(folder / "state")
        turns = range(1, args.repeats + 1)
        unchanged = [_unchanged(checkout, folder, turn, scope) for turn in turns]
        edited = [_edited(checkout, folder, turn, scope, random) for turn in turns]
        checks += targets.of_rerun(
            subject.name, median(pair.ratio for pair in unchanged), median(pair.ratio for pair in edited)
        )
        sections += [
            f"## {subject.name}",
            f"Mutated: {f'only `{args.includes}`' if args.includes else 'all classes'}.",
            table(
                ["Change", "Reused", "mvn test (s)", "Mutastic (s)", "Mutastic / mvn test"],
                [
                    (pair.what, pair.reused, f"{pair.tests_seconds:.1f}", f"{pair.seconds:.1f}", f"{pair.ratio:.2f}")
                    for pair in unchanged + edited
                ],
            ),
        ]
    results.publish([*targets.report(checks), *sections])
    return targets.exit_code(checks)


def _unchanged(checkout, folder, turn, scope):
    plain = maven.run_offline(checkout.folder, ["test"], folder / f"test-unchanged-{turn}.log")
    return _pair("None", plain, checkout.run(folder / f"unchanged-{turn}", **scope))


def _edited(checkout, folder, turn, scope, random):
    """The edit is made anew for each command, so that each has to compile it."""
    edit = editing.draw(checkout.folder, "harmless code", random)
    with edit.applied():
        plain = maven.run_offline(checkout.folder, ["test"], folder / f"test-edited-{turn}.log")
    checkout.restore_state(folder / "state")
    with edit.applied():
        return _pair(edit.place, plain, checkout.run(folder / f"edited-{turn}", **scope))


def _pair(what, plain, rerun):
    scored = [each for each in events.final_results(events.read(rerun.results)) if each["status"] != "Ignored"]
    reused = sum(bool(mutant.get("cached")) for mutant in scored)
    return Pair(what, f"{reused:,} of {len(scored):,}", plain.seconds, rerun.measurement.seconds)
