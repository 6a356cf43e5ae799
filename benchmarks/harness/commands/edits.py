"""Checks over seeded edits that the cache changes no verdict, and review misses no failing test."""

import sys
from itertools import cycle, islice
from pathlib import PurePosixPath
from random import Random
from xml.etree import ElementTree

from .. import editing, events, maven, options, subjects
from ..checkout import Checkout
from ..errors import BenchmarkError
from ..markdown import table
from ..processes import measure
from ..results import Results
from .agreement import differences

MOST_DRAWS = 10
HEADER = ["Edit", "Kind", "Place", "Mutants", "Cached", "Differences"]
HEADER += ["Failing classes", "Selected classes", "Left out"]


def add_arguments(parser):
    options.add_subject_options(parser, ["commons-cli"])
    parser.add_argument("--count", type=options.positive, default=30, help="edits (default: 30)")
    parser.add_argument("--seed", type=int, default=1, help="of the edits (default: 1)")
    parser.add_argument("--includes", help="mutate only these classes; edits still fall anywhere")


def run(args):
    chosen = subjects.named(args.subjects)
    results = Results("edits")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    sections, faulty = [], False
    for subject in chosen:
        rows, wrong, left_out = _check(subject, results.of(subject), args)
        if not any(row[HEADER.index("Cached")] for row in rows):
            raise BenchmarkError(f"No verdict was reused on {subject.name}, so none was checked.")
        faulty |= bool(wrong or left_out)
        sections += [
            f"## {subject.name}: {args.count} edits from seed {args.seed}",
            f"Mutated: {f'only `{args.includes}`' if args.includes else 'all classes'}.",
            table(HEADER, rows),
            f"Verdicts that differ: {len(wrong)}. Failing test classes left out: {len(left_out)}.",
        ]
        if wrong:
            sections.append(table(["Edit", "Id", "Place", "Change", "Full", "Cached"], wrong))
        if left_out:
            sections.append(table(["Edit", "Left out"], left_out))
    results.publish(sections)
    return 1 if faulty else 0


def _check(subject, folder, args):
    checkout, random = Checkout(subject, folder), Random(args.seed)
    scope = {"includes": args.includes} if args.includes else {}
    settings = {"skipFailingTests": "true", **scope}
    checkout.run(folder / "first", **settings)
    first, latest = folder / "first-state", folder / "latest-state"
    checkout.save_state(first)
    checkout.save_state(latest)
    rows, wrong, left_out = [], [], []
    for number, kind in enumerate(islice(cycle(editing.KINDS), args.count), 1):
        edit, failing = _tested_edit(checkout, kind, random, folder / f"{number}-test.log")
        with edit.applied():
            selected = None
            if failing:
                # From the unedited code's coverage, so that no earlier edit selects a test.
                checkout.restore_state(first)
                _, review = checkout.review(folder / f"{number}-review", **scope)
                selected = selected_classes(review)
            checkout.restore_state(latest)
            cached = checkout.run(folder / f"{number}-cached", **settings).results
            checkout.save_state(latest)
            checkout.remove(".mutastic")
            full = checkout.run(folder / f"{number}-full", cache="false", **settings).results
        found = differences({run: events.read_mutants(run) for run in (full, cached)})
        mutants = events.final_results(events.read(cached))
        omitted = sorted(failing - (selected or set()))
        wrong += [[number, *row] for row in found]
        left_out += [[number, name] for name in omitted]
        rows.append(
            [number, kind, edit.place, len(mutants), sum(bool(m.get("cached")) for m in mutants)]
            + [len(found), len(failing), "" if selected is None else len(selected), len(omitted)]
        )
        print(table(HEADER, rows[-1:]).splitlines()[-1], file=sys.stderr)
    return rows, wrong, left_out


def _tested_edit(checkout, kind, random, log):
    """An edit that compiles and lets the tests end, with the test classes that then fail."""
    for _ in range(MOST_DRAWS):
        edit = editing.draw(checkout.folder, kind, random)
        with edit.applied():
            checkout.remove("target/surefire-reports")
            command = ["mvn", "-B", "test", "-Dmaven.test.failure.ignore", "-Dsurefire.timeout=120"]
            ended = measure(command, checkout.folder, log).exit_code == 0
        if ended and b"timeout in the fork" not in log.read_bytes():
            return edit, failing_classes(checkout.folder / "target/surefire-reports")
    raise BenchmarkError(f"`mvn test` ran after none of {MOST_DRAWS} edits. See {log}")


def failing_classes(reports):
    """By the simple name of the outermost class, as source files go."""
    return {
        case.get("classname").rpartition(".")[2].partition("$")[0]
        for report in reports.glob("TEST-*.xml")
        for case in ElementTree.parse(report).iter("testcase")
        if case.find("failure") is not None or case.find("error") is not None
    }


def selected_classes(review):
    return {PurePosixPath(file["path"]).stem for file in (review.get("test") or {}).get("files", [])}
