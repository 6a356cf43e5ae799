"""Runs Maven. MAVEN_OPTS and JAVA_HOME pass through from the environment."""

import os
import re
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

from .errors import BenchmarkError
from .processes import measure

ROOT = Path(__file__).resolve().parents[2]


def plugin_goal(goal):
    version = ElementTree.parse(ROOT / "pom.xml").getroot().findtext("{*}version")
    return f"dev.mutastic:mutastic-maven-plugin:{version}:{goal}"


def install_plugin(log):
    run(ROOT, ["-Dquick", "-DskipTests", "install"], log)


@contextmanager
def small_heap():
    """Gives Maven's JVM 1 GB while the block lasts. The test JVMs keep their own settings."""
    before = os.environ.get("MAVEN_OPTS", "")
    os.environ["MAVEN_OPTS"] = f"{before} -Xmx1g".strip()
    try:
        yield
    finally:
        os.environ["MAVEN_OPTS"] = before


def run(folder, arguments, log):
    """Runs Maven and returns its measurement. A failed build is an error."""
    return _checked(_measure(folder, arguments, log), log)


def run_offline(folder, arguments, log, fetch_arguments=None, reset=lambda: None):
    """Like `run`, but no download is ever timed.

    Some artifacts are resolved only once a goal runs. When one is missing, an untimed run fetches
    it and the measurement starts again. `reset` is called before each timed attempt.
    """
    reset()
    measurement = _measure(folder, ["-o", *arguments], log)
    if measurement.exit_code != 0 and "offline" in _text(log):
        run(folder, fetch_arguments or arguments, log.with_suffix(".fetch.log"))
        reset()
        measurement = _measure(folder, ["-o", *arguments], log)
    return _checked(measurement, log)


def _measure(folder, arguments, log):
    if not shutil.which("mvn"):
        raise BenchmarkError("mvn is not on the PATH. Install Maven 3.6.3 or later.")
    print(f"{folder.name}: mvn {' '.join(arguments)}", file=sys.stderr)
    return measure(["mvn", "-B", *arguments], folder, log)


def _checked(measurement, log):
    if measurement.exit_code != 0:
        errors = [line for line in _text(log).splitlines() if "[ERROR]" in line]
        headline = f"Maven ended with exit code {measurement.exit_code}. Its output is in {log}"
        raise BenchmarkError("\n".join([headline, *errors[:5]]))
    return measurement


def describe(log):
    """The versions of Maven, the JDK and the system."""
    run(ROOT, ["--version"], log)
    return re.sub(r"\x1b\[[0-9;]*m", "", _text(log)).strip().splitlines()


def _text(log):
    return log.read_text(encoding="utf-8", errors="replace")
