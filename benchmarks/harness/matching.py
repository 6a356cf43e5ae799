"""Pairs Mutastic's mutants with PIT's, which share no id."""

from collections import defaultdict
from dataclasses import dataclass, field

from .mutants import Mutant


@dataclass(frozen=True)
class Pair:
    ours: Mutant
    theirs: Mutant
    sure: bool
    """False when the line had several candidates, so that the two may be different changes."""


@dataclass
class Matching:
    pairs: list = field(default_factory=list)
    only_ours: list = field(default_factory=list)
    only_theirs: list = field(default_factory=list)

    @property
    def disagreements(self):
        differing = [pair for pair in self.pairs if pair.ours.outcome != pair.theirs.outcome]
        return sorted(differing, key=lambda pair: pair.ours.position)


def match(ours, theirs):
    """Matches by class, method, line and operator family, then by variant and order."""
    matching = Matching()
    for our_line, their_line in _groups(ours, theirs, _line_and_family):
        if not all(mutant.variant for mutant in our_line + their_line):
            _pair_up(our_line, their_line, matching)
            continue
        for our_group, their_group in _groups(our_line, their_line, lambda m: m.variant):
            _pair_up(our_group, their_group, matching)
    return matching


def _line_and_family(mutant):
    return mutant.class_name, mutant.method, mutant.line, mutant.family


def _groups(ours, theirs, key):
    groups = defaultdict(lambda: ([], []))
    for side, mutants in enumerate((ours, theirs)):
        for mutant in sorted(mutants, key=lambda m: m.order):
            groups[key(mutant)][side].append(mutant)
    return groups.values()


def _pair_up(ours, theirs, matching):
    sure = len(ours) == len(theirs) == 1
    if len(ours) != len(theirs) or not all(mutant.order for mutant in ours):
        # Order says nothing when one tool left a site out or a mutant has no span. Pairing like
        # verdicts first reports only the disagreements that no pairing could avoid.
        for mutant in list(ours):
            twin = next((other for other in theirs if other.outcome == mutant.outcome), None)
            if twin:
                matching.pairs.append(Pair(mutant, twin, sure))
                ours.remove(mutant)
                theirs.remove(twin)
    matching.pairs += [Pair(mutant, other, sure) for mutant, other in zip(ours, theirs)]
    matching.only_ours += ours[len(theirs) :]
    matching.only_theirs += theirs[len(ours) :]
