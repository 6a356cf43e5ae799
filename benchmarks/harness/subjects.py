"""The projects that benchmarks run on. Of a released library, only a pom is committed."""

import hashlib
import shutil
from dataclasses import dataclass
from pathlib import Path

from . import maven
from .errors import BenchmarkError

DEFAULT_SUBJECTS = ["commons-cli", "commons-csv", "commons-validator", "netty-codec-mqtt"]
POMS = maven.ROOT / "benchmarks" / "subjects"
SAMPLE = maven.ROOT / "samples" / "pricing"
WORK = maven.ROOT / "benchmarks" / "work"


@dataclass(frozen=True)
class Subject:
    origin: Path
    """Holds the pom, and the sources unless the pom unpacks them."""

    @property
    def name(self):
        return self.origin.name

    @property
    def folder(self):
        return WORK / self.name

    def prepare(self, logs):
        """Sets up the working folder unless it is from these very files, and compiles it."""
        digest = self._digest()
        stamp = self.folder / "prepared-from"
        if not stamp.exists() or stamp.read_text(encoding="ascii") != digest:
            self.remove(".")
            # Without a .mvn of its own, Maven would take this repository's JVM options.
            (self.folder / ".mvn").mkdir(parents=True)
            shutil.copy(self.origin / "pom.xml", self.folder)
            if (self.origin / "src").exists():
                shutil.copytree(self.origin / "src", self.folder / "src")
            else:
                maven.run(self.folder, ["-Punpack", "initialize"], logs / "unpack.log")
            stamp.write_text(digest, encoding="ascii")
        maven.run(self.folder, ["test-compile"], logs / "compile.log")

    def variant(self, suffix):
        """Has a working folder of its own, which the caller fills."""
        return Subject(self.origin.with_name(f"{self.name}-{suffix}"))

    def remove(self, *folders):
        for folder in folders:
            if (self.folder / folder).exists():
                shutil.rmtree(self.folder / folder)

    def _digest(self):
        digest = hashlib.sha256()
        for path in [self.origin / "pom.xml", *sorted(self.origin.glob("src/**/*"))]:
            if path.is_file():
                digest.update(bytes(path.relative_to(self.origin)) + b"\0" + path.read_bytes())
        return digest.hexdigest()


def named(names):
    origins = [*sorted(pom.parent for pom in POMS.glob("*/pom.xml")), SAMPLE]
    known = {origin.name: Subject(origin) for origin in origins}
    for name in names:
        if name not in known:
            raise BenchmarkError(f"There is no subject {name!r}. Choose from: {', '.join(known)}")
    return [known[name] for name in dict.fromkeys(names)]
