"""Where Mutastic's time went, from its telemetry.json."""

import json

from .markdown import table

WALL = {
    "startUpMs": "Start-up",
    "analysisMs": "Analysis",
    "coverageMs": "Coverage",
    "mutantsMs": "Mutants",
    "diagnosisMs": "Causes",
    "reportsMs": "Reports",
}
WORK = {"caughtMs": "Caught", "missedMs": "Missed", "timedOutMs": "Timed out", "freshStateMs": "Fresh state"}


def of_median(runs):
    """Seconds by phase. They are all from one run, so that the wall times add up to its time."""
    run = sorted(runs, key=lambda each: each.measurement.seconds)[(len(runs) - 1) // 2]
    phases = json.loads(run.telemetry.read_bytes())["phases"]
    wall = {title: phases[name] / 1000 for name, title in WALL.items()}
    work = {title: phases[name] / 1000 for name, title in WORK.items()}
    return {**wall, "Maven and the rest": run.measurement.seconds - sum(wall.values()), **work}


def report(by_label):
    titles = list(next(iter(by_label.values())))
    rows = [[label, *(f"{phases[title]:.1f}" for title in titles)] for label, phases in by_label.items()]
    return [
        "## Phases",
        "Seconds, in the median run. The last four are summed over the workers, and fresh state overlaps the other three.",
        table(["Subject", *titles], rows),
    ]
