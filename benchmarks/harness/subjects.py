"""The libraries that benchmarks run on. Only their poms are committed."""

import shutil
from dataclasses import dataclass

from . import maven
from .errors import BenchmarkError

DEFAULT_SUBJECTS = ["commons-cli", "commons-csv", "commons-validator"]
POMS = maven.ROOT / "benchmarks" / "subjects"
WORK = maven.ROOT / "benchmarks" / "work"


@dataclass(frozen=True)
class Subject:
    name: str

    @property
    def folder(self):
        return WORK / self.name

    def prepare(self, logs):
        """Unpacks the sources unless this pom already has, and compiles them."""
        pom = (POMS / self.name / "pom.xml").read_bytes()
        unpacked = self.folder / "unpacked-from.xml"
        if not unpacked.exists() or unpacked.read_bytes() != pom:
            self.remove(".")
            # Without a .mvn of its own, Maven would take this repository's JVM options.
            (self.folder / ".mvn").mkdir(parents=True)
            (self.folder / "pom.xml").write_bytes(pom)
            maven.run(self.folder, ["-Punpack", "initialize"], logs / "unpack.log")
            unpacked.write_bytes(pom)
        maven.run(self.folder, ["test-compile"], logs / "compile.log")

    def remove(self, *folders):
        for folder in folders:
            if (self.folder / folder).exists():
                shutil.rmtree(self.folder / folder)


def named(names):
    known = sorted(pom.parent.name for pom in POMS.glob("*/pom.xml"))
    for name in names:
        if name not in known:
            raise BenchmarkError(f"There is no subject {name!r}. Choose from: {', '.join(known)}")
    return [Subject(name) for name in dict.fromkeys(names)]
