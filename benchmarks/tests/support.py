"""Small made-up inputs."""

import json
import tempfile
import unittest
from pathlib import Path

from harness.mutants import Mutant


def mutant(outcome, column=1, **fields):
    defaults = dict(class_name="a.Price", method="fee(I)I", line=7, family="boundary")
    return Mutant(**{**defaults, "order": (column,), **fields}, outcome=outcome, status=outcome)


def event(number, status, reason="mutant-finished", operator="boundary", applied="", **mutation):
    return {
        "reason": reason,
        "id": f"m{number:08x}",
        "fingerprint": f"{number:08x}00000000",
        "status": status,
        "operator": f"mutastic/{operator}",
        "location": {"class": "a.Price", "method": "fee(I)I", "line": 7},
        "mutation": {"description": "a change", "applied": {"text": applied}, **mutation},
    }


def stream(*events):
    return "".join(json.dumps(each) + "\n" for each in [*events, {"reason": "run-finished"}])


def pit_xml(*mutations):
    elements = "".join(
        f"<mutation status='{status}'><mutatedClass>a.Price</mutatedClass>"
        "<mutatedMethod>fee</mutatedMethod><methodDescription>(I)I</methodDescription>"
        f"<lineNumber>7</lineNumber><mutator>some.where.{mutator}</mutator>"
        f"<indexes><index>{index}</index></indexes><description>{text}</description></mutation>"
        for index, (status, mutator, text) in enumerate(mutations)
    )
    return f"<mutations>{elements}</mutations>"


class FolderTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def file(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path
