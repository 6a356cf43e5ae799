"""The ratios that Mutastic's speed is held to."""

from dataclasses import dataclass
from statistics import geometric_mean

from .markdown import table
from .subjects import DEFAULT_SUBJECTS

TIMES_PIT = {**dict.fromkeys(DEFAULT_SUBJECTS, 8), "spring-library": 3}
MEAN_TIMES_PIT = 12
TIMES_TESTS = {
    **{(name, "default"): 3.5 for name in DEFAULT_SUBJECTS},
    ("pricing", "pit"): 1.5,
    ("commons-collections4", "pit"): 5,
}
MEAN_TIMES_TESTS = 2.5
MEMORY_TIMES_PIT = 1.5
UNCHANGED_TIMES_TESTS = 1.2
EDITED_TIMES_TESTS = 1.5
WATCHED_TIMES_TESTS = 0.5
WARM_VERIFY_TIMES_TESTS = 0.25
GROWTH = 1.2


@dataclass(frozen=True)
class Check:
    what: str
    ratio: float
    limit: float
    at_least: bool = False

    @property
    def met(self):
        return self.ratio >= self.limit if self.at_least else self.ratio <= self.limit


def of_speed(rows):
    """A check for each target that the rows of `speed` have the figures for."""
    checks, faster, slower = [], {}, {}
    for row in rows:
        if limit := TIMES_TESTS.get((row.subject, row.operators)):
            checks.append(Check(f"{row.label}: Mutastic / mvn test", row.times_tests, limit))
        if row.operators == "default":
            slower[row.subject] = row.times_tests
        if row.pit and row.subject in TIMES_PIT:
            faster[row.subject] = row.times_pit
            checks.append(Check(f"{row.label}: PIT / Mutastic", row.times_pit, TIMES_PIT[row.subject], True))
        if row.pit and row.pit.peak_bytes:
            checks.append(Check(f"{row.label}: memory, Mutastic / PIT", row.memory_times_pit, MEMORY_TIMES_PIT))
    for ratios, what, limit, at_least in [
        (faster, "The four libraries: PIT / Mutastic", MEAN_TIMES_PIT, True),
        (slower, "The four libraries, default: Mutastic / mvn test", MEAN_TIMES_TESTS, False),
    ]:
        if ratios.keys() >= set(DEFAULT_SUBJECTS):
            mean = geometric_mean(ratios[name] for name in DEFAULT_SUBJECTS)
            checks.append(Check(f"{what}, geometric mean", mean, limit, at_least))
    return checks


def of_rerun(subject, unchanged, edited):
    """From the median ratios to `mvn test`."""
    return [
        Check(f"{subject}, no change: Mutastic / mvn test", unchanged, UNCHANGED_TIMES_TESTS),
        Check(f"{subject}, one method edited: Mutastic / mvn test", edited, EDITED_TIMES_TESTS),
    ]


def of_watch(subject, ratios, verify):
    """From the median ratios to `mvn test`, by what was timed."""
    return [
        Check(f"{subject}, {what} / mvn test", ratio, WARM_VERIFY_TIMES_TESTS if what == verify else WATCHED_TIMES_TESTS)
        for what, ratio in ratios.items()
    ]


def of_level(subject, early, late):
    """From two footprints of a server."""
    return [
        Check(f"{subject}, {what}: growth", after / before, GROWTH)
        for what, before, after in zip(["live heap", "threads", "processes"], early, late)
    ]


def report(checks):
    rows = [
        [
            check.what,
            f"{check.ratio:.2f}",
            f"at {'least' if check.at_least else 'most'} {check.limit}",
            "met" if check.met else "MISSED",
        ]
        for check in checks
    ]
    return ["## Targets", table(["Ratio", "Measured", "Target", "Result"], rows)] if rows else []


def exit_code(checks):
    return 0 if all(check.met for check in checks) else 1
