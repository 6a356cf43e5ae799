"""A copy of a subject in a git repository of its own, which a benchmark may edit."""

import json
import shutil
import subprocess

from . import maven, tools
from .errors import BenchmarkError
from .processes import measure


class Checkout:
    def __init__(self, subject, logs):
        subject.prepare(logs)
        self.folder = subject.folder.with_name(f"{subject.name}-edited")
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(subject.folder, self.folder, ignore=shutil.ignore_patterns(".mutastic"))
        (self.folder / ".gitignore").write_text("target/\n.mutastic/\n", encoding="utf-8")
        settings = ["-c", "user.name=benchmark", "-c", "user.email=", "-c", "commit.gpgsign=false"]
        for arguments in (["init"], ["add", "."], [*settings, "commit", "-m", "Start"]):
            done = subprocess.run(["git", *arguments], cwd=self.folder, capture_output=True)
            if done.returncode != 0:
                raise BenchmarkError(f"git failed in {self.folder}: {done.stderr.decode()}")

    def remove(self, folder):
        shutil.rmtree(self.folder / folder, ignore_errors=True)

    def save_state(self, copy):
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(self.folder / ".mutastic", copy)

    def restore_state(self, copy):
        self.remove(".mutastic")
        shutil.copytree(copy, self.folder / ".mutastic")

    def run(self, stem, **parameters):
        """The goal `run`, on whatever state is stored."""
        measurement = maven.run_offline(
            self.folder,
            _arguments("run", parameters),
            stem.with_suffix(".log"),
            reset=lambda: self.remove("target/mutastic"),
        )
        events = self.folder / "target/mutastic/events.jsonl"
        return tools.Run(measurement, shutil.copyfile(events, stem.with_suffix(".jsonl")))

    def review(self, stem, **parameters):
        """Its measurement and its review.json. A blocked review fails the build, so that may."""
        self.remove("target/mutastic")
        log = stem.with_suffix(".log")
        measurement = measure(["mvn", "-B", *_arguments("review", parameters)], self.folder, log)
        written = self.folder / "target/mutastic/review.json"
        if not written.exists():
            raise BenchmarkError(f"The review wrote no {written}. See {log}")
        return measurement, json.loads(
            shutil.copyfile(written, stem.with_suffix(".json")).read_bytes()
        )


def _arguments(goal, parameters):
    parameters = {"workers": tools.WORKERS, "operators": "default", **parameters}
    return [maven.plugin_goal(goal), *(f"-Dmutastic.{k}={v}" for k, v in parameters.items())]
