"""The folder in which one invocation keeps its raw results."""

import json
import os
import sys
import time

from . import maven, processes

RESULTS = maven.ROOT / "benchmarks" / "results"


class Results:
    def __init__(self, command):
        self.folder = RESULTS / f"{time.strftime('%Y%m%d-%H%M%S')}-{command}"
        self.folder.mkdir(parents=True)
        print(f"Raw results go to {self.folder}", file=sys.stderr)
        machine = {
            "cores": processes.cores(),
            "maven": maven.describe(self.folder / "version.log"),
            "MAVEN_OPTS": os.environ.get("MAVEN_OPTS", ""),
        }
        self.write_json("machine.json", machine)

    def of(self, subject):
        folder = self.folder / subject.name
        folder.mkdir(exist_ok=True)
        return folder

    def write_json(self, name, value):
        self.write(name, json.dumps(value, indent=2))

    def write(self, name, text):
        partial = self.folder / f"{name}.partial"
        partial.write_text(text + "\n", encoding="utf-8")
        partial.replace(self.folder / name)

    def publish(self, sections):
        report = "\n\n".join(sections)
        self.write("report.md", report)
        print(report)
