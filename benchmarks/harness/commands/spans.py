"""Makes random mutants by hand, from their spans, and checks that the verdicts are the same."""

import os
import random
import re
import shutil
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from .. import all_runs, maven, options
from ..errors import BenchmarkError
from ..events import OUTCOMES
from ..markdown import table
from ..mutants import CAUGHT, MISSED
from ..processes import measure

LEAST_SHARE = 0.98
NO_BUILD = "does not compile"


def add_arguments(parser):
    all_runs.add_arguments(parser)
    parser.add_argument("--count", type=options.positive, default=200, help="mutants to make")
    parser.add_argument("--seed", type=int, default=1)


def run(args):
    results, runs = all_runs.start("spans", args)
    every = [(s, m) for s, found in runs.items() for m in sorted(found, key=lambda m: m["id"])]
    placed = [(s, m) for s, m in every if m["location"].get("span")]
    drawn = random.Random(args.seed).sample(placed, min(args.count, len(placed)))
    rows = []
    for subject in runs:
        with tempfile.TemporaryDirectory() as scratch:
            copy = Copy(subject, Path(scratch) / subject.name, results.of(subject))
            for mutant in (m for s, m in drawn if s == subject):
                expected = CAUGHT if OUTCOMES.get(mutant["status"]) == CAUGHT else MISSED
                found = copy.verdict(mutant)
                if found != expected:
                    change = mutant["mutation"]["description"]
                    rows.append([subject.name, mutant["id"], change, expected, found])
    share = len(placed) / len(every)
    sections = [
        f"Scored mutants with a span: {len(placed)} of {len(every)} ({share:.1%}).",
        f"Made by hand: {len(drawn)}. Differences: {len(rows)}.",
    ]
    if rows:
        sections.append(table(["Subject", "Id", "Change", "Mutastic", "By hand"], rows))
    results.publish(sections)
    return 1 if rows or share < LEAST_SHARE else 0


def edited(source, mutant):
    """The source with the replacement in the span's place. Columns count UTF-16 units."""
    starts = [0, *(found.end() for found in re.finditer(r"\r\n|\r|\n", source))]

    def offset(position):
        start = starts[position["line"] - 1]
        units = source[start:].encode("utf-16-le")[: 2 * (position["column"] - 1)]
        return start + len(units.decode("utf-16-le"))

    span, mutation = mutant["location"]["span"], mutant["mutation"]
    start, end = offset(span["start"]), offset(span["end"])
    if source[start:end] != mutation["original"]:
        raise BenchmarkError(f"The span of {mutant['id']} holds other text. Run the subject again.")
    return source[:start] + mutation["replacement"] + source[end:]


class Copy:
    """A copy of a subject, in which javac compiles one file and Surefire alone is run."""

    def __init__(self, subject, folder, logs):
        subject.prepare(logs)
        self.folder, self.logs = Path(shutil.copytree(subject.folder, folder)), logs
        self.classes = self.folder / "target" / "classes"
        self.clean = shutil.copytree(self.classes, self.folder / "clean-classes")
        self.limit = 60 + 3 * int(maven.run(self.folder, ["test"], logs / "plain.log").seconds)
        report = next((self.folder / "target" / "surefire-reports").glob("TEST-*.xml"))
        entry = ElementTree.parse(report).find(".//property[@name='surefire.test.class.path']")
        if entry is None:
            raise BenchmarkError(f"{report.name} names no class path. Use Surefire 3.")
        self.class_path = entry.get("value")

    def verdict(self, mutant):
        shutil.copytree(self.clean, self.classes, dirs_exist_ok=True)
        original = self.folder / mutant["location"]["file"]
        source = self.folder / "target" / original.name
        source.write_bytes(edited(original.read_bytes().decode("utf-8"), mutant).encode("utf-8"))
        home = os.environ.get("JAVA_HOME")
        javac = [str(Path(home, "bin", "javac")) if home else "javac", "-g", "-encoding", "UTF-8"]
        javac += ["-proc:none", "-cp", self.class_path, "-d", str(self.classes), str(source)]
        if measure(javac, self.folder, self.logs / f"{mutant['id']}.javac.log").exit_code != 0:
            return NO_BUILD
        named = [mutant["caughtBy"]] if mutant.get("caughtBy") else mutant["coveredBy"]
        first = sorted({test.partition("#")[0] for test in named})
        likely = first and OUTCOMES.get(mutant["status"]) == CAUGHT
        if likely and self._fails(mutant, "first", "-Dtest=" + ",".join(first)):
            return CAUGHT
        return CAUGHT if self._fails(mutant, "all") else MISSED

    def _fails(self, mutant, stage, *arguments):
        log = self.logs / f"{mutant['id']}.{stage}.log"
        command = ["mvn", "-B", "-o", "surefire:test", f"-Dsurefire.timeout={self.limit}"]
        command += ["-Dsurefire.failIfNoSpecifiedTests=false", *arguments]
        failed = measure(command, self.folder, log).exit_code != 0
        if failed and "T E S T S" not in log.read_text(encoding="utf-8", errors="replace"):
            raise BenchmarkError(f"Maven failed before any test ran. Its output is in {log}")
        return failed
