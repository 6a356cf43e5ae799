"""Lists the mutants on which Mutastic and PIT disagree, from two existing result files."""

from pathlib import Path

from .. import events, pit
from ..markdown import table
from ..matching import match


def add_arguments(parser):
    parser.add_argument("events", type=Path, help="Mutastic's events.jsonl")
    parser.add_argument("mutations", type=Path, help="PIT's mutations.xml")
    parser.add_argument(
        "--unmatched", action="store_true", help="also list the mutants that only one tool made"
    )


def run(args):
    print(report(args.events, args.mutations, args.unmatched))
    return 0


def report(events_file, pit_file, unmatched=False):
    matching = match(events.read_mutants(events_file), pit.read_mutants(pit_file))
    sections = [
        f"Matched: {len(matching.pairs)}. Disagreements: {len(matching.disagreements)}. "
        f"Only Mutastic: {len(matching.only_ours)}. Only PIT: {len(matching.only_theirs)}."
    ]
    if matching.disagreements:
        header = ["Id", "Place", "Change", "Mutastic", "PIT", "Match"]
        sections.append(table(header, map(_disagreement, matching.disagreements)))
    if unmatched:
        rows = [
            [tool, m.id, m.place, m.description, m.verdict]
            for tool, mutants in (("Mutastic", matching.only_ours), ("PIT", matching.only_theirs))
            for m in sorted(mutants, key=lambda m: m.position)
        ]
        sections.append(table(["Only in", "Id", "Place", "Change", "Verdict"], rows))
    return "\n\n".join(sections)


def _disagreement(pair):
    ours = pair.ours
    how = "sure" if pair.sure else "one of several"
    return [ours.id, ours.place, ours.description, ours.verdict, pair.theirs.verdict, how]
