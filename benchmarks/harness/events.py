"""Reads Mutastic's events.jsonl."""

import json
import re

from .errors import BenchmarkError
from .mutants import CAUGHT, ERROR, MISSED, SKIPPED, UNCOVERED, Mutant

OUTCOMES = {
    "Killed": CAUGHT,
    "Timeout": CAUGHT,
    "Survived": MISSED,
    "NoCoverage": UNCOVERED,
    "Ignored": SKIPPED,
}


def read(path):
    """The events of a whole run. A stream that was cut short is an error."""
    events = []
    with open(path, "rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                event = json.loads(line)
            except ValueError:
                event = None
            if not isinstance(event, dict) or "reason" not in event:
                raise BenchmarkError(f"{path}:{number} is not an event. Pass a run's events.jsonl.")
            events.append(event)
    if not any(event["reason"] == "run-finished" for event in events):
        raise BenchmarkError(f"{path} has no run-finished event, so its run did not end. Rerun it.")
    return events


def final_results(events):
    """Each mutant's last event: a revised result replaces the first."""
    return list(
        {
            (event.get("module"), event["fingerprint"]): event
            for event in events
            if event["reason"] in ("mutant-finished", "mutant-revised")
        }.values()
    )


def read_mutants(path):
    try:
        return [_mutant(event) for event in final_results(read(path))]
    except KeyError as field:
        raise BenchmarkError(f"A mutant in {path} lacks {field}. Pass a run's events.jsonl.")


def _mutant(event):
    location, mutation = event["location"], event["mutation"]
    family = event["operator"].removeprefix("mutastic/")
    start = location.get("span", {}).get("start")
    return Mutant(
        class_name=location["class"],
        method=location["method"],
        line=location["line"],
        family=family,
        outcome=OUTCOMES.get(event["status"], ERROR),
        status=event["status"],
        variant=_variant(family, mutation),
        order=(start["line"], start["column"]) if start else (),
        description=mutation["description"],
        id=event["id"],
        fingerprint=event["fingerprint"],
    )


def _variant(family, mutation):
    applied = mutation["applied"]["text"]
    found = None
    if family == "arithmetic":
        found = re.match(r"[ILFD](ADD|SUB|MUL|DIV|REM|AND|OR|XOR|SHL|SHR|USHR)\b", applied)
    elif family == "return-value":
        found = re.search(r"\b(true|false)\W*$", f"{applied} {mutation.get('replacement', '')}")
    return found[1].lower() if found else ""
