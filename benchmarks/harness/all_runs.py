"""The results of a run with every operator, made now or earlier."""

from pathlib import Path

from . import events, maven, options, subjects, tools
from .errors import BenchmarkError
from .results import Results


def add_arguments(parser):
    options.add_subject_options(parser)
    parser.add_argument(
        "--events",
        type=Path,
        metavar="FILE",
        help="the events.jsonl of an earlier run of one subject with operators=all",
    )


def start(command, args):
    """The results folder, and each subject with the last events of its scored mutants."""
    chosen = subjects.named(args.subjects)
    if args.events and len(chosen) > 1:
        raise BenchmarkError(f"{args.events} is one subject's run. Name that subject.")
    given = scored(args.events) if args.events else None
    results = Results(command)
    if given:
        return results, {chosen[0]: given}
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    runs = {}
    for subject in chosen:
        folder = results.of(subject)
        subject.prepare(folder)
        runs[subject] = scored(tools.mutastic(subject, folder / "all", operators="all").results)
    return results, runs


def scored(stream):
    found = [m for m in events.final_results(events.read(stream)) if m["status"] != "Ignored"]
    if not found:
        raise BenchmarkError(f"{stream} holds no scored mutant. Pass a run with operators=all.")
    return found
