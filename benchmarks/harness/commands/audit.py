"""Runs the mutants that were proven equivalent, and fails if a test catches one."""

from .. import events, maven, options, subjects, tools
from ..errors import BenchmarkError
from ..markdown import table
from ..results import Results

HEADER = ["Subject", "Equivalent", "Reached by a test", "Caught", "Arid", "Arid and caught"]


def add_arguments(parser):
    options.add_subject_options(parser, default=[*subjects.DEFAULT_SUBJECTS, "spring-library"])
    parser.add_argument("--operators", default="all", help="the operators to run (default: all)")


def run(args):
    chosen = subjects.named(args.subjects)
    results = Results("audit")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    rows, wrong = [], []
    for subject in chosen:
        folder = results.of(subject)
        subject.prepare(folder)
        stream = tools.mutastic(subject, folder / "audit", operators=args.operators, arid="audit").results
        equivalent, arid = _audits(stream)
        reached = equivalent["ran"] - equivalent["notCovered"]
        rows.append([subject.name, equivalent["ran"], reached, len(equivalent["caught"]), arid["ran"], arid["caught"]])
        wrong += [[subject.name, mutant] for mutant in equivalent["caught"]]
    if not any(row[2] for row in rows):
        raise BenchmarkError("No test reached an equivalent mutant, so this proves nothing. Add subjects or operators.")
    sections = [table(HEADER, rows)]
    if wrong:
        sections += ["## Wrong proofs", table(["Subject", "Mutant"], wrong)]
    results.publish(sections)
    return 1 if wrong else 0


def _audits(stream):
    finished = next(event for event in reversed(events.read(stream)) if event["reason"] == "run-finished")
    try:
        return finished["equivalentAudit"], finished["aridAudit"]
    except KeyError as field:
        raise BenchmarkError(f"{stream} has no {field}. Leave out --no-install to use this checkout's plugin.")
