"""Reads PIT's mutations.xml."""

from xml.etree import ElementTree

from .errors import BenchmarkError
from .mutants import CAUGHT, ERROR, MISSED, UNCOVERED, Mutant

FAMILIES = {
    "ConditionalsBoundaryMutator": "boundary",
    "NegateConditionalsMutator": "negate-condition",
    "MathMutator": "arithmetic",
    "IncrementsMutator": "increment",
    "InvertNegsMutator": "remove-negation",
    "VoidMethodCallMutator": "remove-void-call",
    "BooleanFalseReturnValsMutator": "return-value",
    "BooleanTrueReturnValsMutator": "return-value",
    "EmptyObjectReturnValsMutator": "return-value",
    "NullReturnValsMutator": "return-value",
    "PrimitiveReturnsMutator": "return-value",
}

# PIT also counts RUN_ERROR and NON_VIABLE as detected. No test caught those, so they are errors.
OUTCOMES = {
    "KILLED": CAUGHT,
    "TIMED_OUT": CAUGHT,
    "MEMORY_ERROR": CAUGHT,
    "SURVIVED": MISSED,
    "NO_COVERAGE": UNCOVERED,
}

# The first of these in a description names the original operation.
OPERATIONS = {
    "addition with": "add",
    "subtraction with": "sub",
    "multiplication with": "mul",
    "division with": "div",
    "modulus with": "rem",
    "xor with": "xor",
    "and with": "and",
    "or with": "or",
    "unsigned shift right with": "ushr",
    "shift right with": "shr",
    "shift left with": "shl",
}


def read_mutants(path):
    try:
        root = ElementTree.parse(path).getroot()
        if root.tag != "mutations":
            raise ValueError(f"its root is <{root.tag}>")
        return [_mutant(element) for element in root.iter("mutation")]
    except (ElementTree.ParseError, ValueError) as error:
        raise BenchmarkError(f"Cannot read {path}: {error}. Pass PIT's whole mutations.xml.")


def _mutant(element):
    def text(name):
        value = element.findtext(name)
        if value is None:
            raise ValueError(f"a mutation has no <{name}>")
        return value

    mutator = text("mutator").rpartition(".")[2]
    family = FAMILIES.get(mutator, mutator)
    return Mutant(
        class_name=text("mutatedClass"),
        method=text("mutatedMethod") + text("methodDescription"),
        line=int(text("lineNumber")),
        family=family,
        outcome=OUTCOMES.get(element.get("status"), ERROR),
        status=element.get("status"),
        variant=_variant(family, text("description").lower()),
        order=(int(text("indexes/index")),),
        description=text("description"),
    )


def _variant(family, description):
    if family == "arithmetic":
        return next((name for words, name in OPERATIONS.items() if words in description), "")
    if family == "return-value":
        return next((value for value in ("true", "false") if f"with {value} " in description), "")
    return ""
