"""A mutant and its verdict, in the same terms whichever tool made it."""

from dataclasses import dataclass

CAUGHT = "caught"
MISSED = "missed"
UNCOVERED = "uncovered"
SKIPPED = "skipped"
ERROR = "error"


@dataclass(frozen=True)
class Mutant:
    class_name: str
    method: str
    """With its descriptor: `discount(I)I`."""
    line: int
    family: str
    """Mutastic's operator id without its prefix: `boundary`."""
    outcome: str
    status: str = ""
    """The tool's own word for the outcome."""
    variant: str = ""
    """Tells apart a family's changes on one line, where known: `add`, `true`."""
    order: tuple = ()
    """Sorts the mutants of one line."""
    description: str = ""
    id: str = ""
    fingerprint: str = ""

    @property
    def place(self):
        return f"{self.class_name.rpartition('.')[2]}.{self.method.partition('(')[0]}:{self.line}"

    @property
    def verdict(self):
        return f"{self.outcome} ({self.status})"

    @property
    def position(self):
        return self.class_name, self.line, self.method, self.order


def scored(mutants):
    return [mutant for mutant in mutants if mutant.outcome != SKIPPED]
