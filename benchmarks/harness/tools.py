"""One measured run of each tool on a prepared subject.

`stem` is where a run's raw results are kept: its log is `stem.log`.
"""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from . import maven
from .errors import BenchmarkError
from .processes import Measurement

WORKERS = 2
# The subjects' poms configure PIT, so a run that names no operators would take the set `pit`.
DEFAULT_OPERATORS = "-Dmutastic.operators=default"


@dataclass(frozen=True)
class Run:
    measurement: Measurement
    results: Optional[Path] = None
    telemetry: Optional[Path] = None


def tests(subject, stem):
    return Run(maven.run_offline(subject.folder, ["test"], stem.with_suffix(".log")))


def pit(subject, stem):
    """The subject's pom holds PIT's version and settings, among them its two threads."""
    arguments = ["test-compile", "org.pitest:pitest-maven:mutationCoverage"]
    measurement = maven.run_offline(
        subject.folder,
        arguments,
        stem.with_suffix(".log"),
        fetch_arguments=[*arguments, "-Dpit.dryRun=true"],
        reset=lambda: subject.remove("target/pit-reports"),
    )
    return Run(measurement, _keep(subject, "target/pit-reports/mutations.xml", stem))


def mutastic(subject, stem, goal="run", **parameters):
    """Starts from no stored state. `parameters` add to or replace the benchmark's own."""
    parameters = {
        "workers": WORKERS,
        "operators": "pit",
        "arid": "off",
        "cache": "false",
        **parameters,
    }
    measurement = maven.run_offline(
        subject.folder,
        [maven.plugin_goal(goal), *(f"-Dmutastic.{k}={v}" for k, v in parameters.items())],
        stem.with_suffix(".log"),
        reset=lambda: subject.remove(".mutastic", "target/mutastic"),
    )
    stream = _keep(subject, "target/mutastic/events.jsonl", stem)
    telemetry = _keep(subject, "target/mutastic/telemetry.json", stem) if "telemetry" in parameters else None
    return Run(measurement, stream, telemetry)


def _keep(subject, path, stem):
    written = subject.folder / path
    if not written.exists():
        raise BenchmarkError(f"The run passed but wrote no {written}. See {stem}.log")
    return Path(shutil.copyfile(written, stem.with_suffix(written.suffix)))
