"""Shows what each operator finds, and how much of that the pit set does not."""

from collections import defaultdict

from .. import all_runs
from ..events import OUTCOMES
from ..markdown import table
from ..mutants import CAUGHT, MISSED

PIT = {
    f"mutastic/{name}"
    for name in "boundary negate-condition arithmetic increment remove-negation return-value "
    "remove-void-call".split()
}
HEADER = ["Operator", "Mutants", "Caught", "Missed", "Misses on lines with no pit miss"]

add_arguments = all_runs.add_arguments


def run(args):
    results, runs = all_runs.start("operators", args)
    results.publish([f"## {s.name}\n\n{table(HEADER, rows(found))}" for s, found in runs.items()])
    return 0


def rows(mutants):
    known = {_line(m) for m in _having(MISSED, mutants) if m["operator"] in PIT}
    by_operator = defaultdict(list)
    for mutant in mutants:
        by_operator[mutant["operator"]].append(mutant)
    return [
        [
            operator,
            len(own),
            f"{len(_having(CAUGHT, own)) / len(own):.0%}",
            f"{len(_having(MISSED, own)) / len(own):.0%}",
            sum(_line(m) not in known for m in _having(MISSED, own)),
        ]
        for operator, own in sorted(by_operator.items())
    ]


def _having(outcome, mutants):
    return [m for m in mutants if OUTCOMES.get(m["status"]) == outcome]


def _line(mutant):
    location = mutant["location"]
    return mutant.get("module"), location["file"], location["line"]
