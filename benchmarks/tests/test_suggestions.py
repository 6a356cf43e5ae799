import tempfile
import unittest
from pathlib import Path

from harness.commands import suggestions
from harness.paste import paste_all


class SuggestionsTest(unittest.TestCase):
    def test_pastes_a_shared_test_once_and_makes_a_new_class(self):
        test = {"file": "a/ATest.java", "code": "void a() {\n}", "newFile": "class ATest {\n}\n"}
        with tempfile.TemporaryDirectory() as folder:
            self.assertEqual(paste_all(Path(folder), [test, test]), 1)
            written = (Path(folder) / test["file"]).read_text(encoding="utf-8")
        self.assertEqual(written, "class ATest {\n\n    void a() {\n    }\n}\n")

    def test_pastes_the_tidy_form_with_each_import_once_and_in_order(self):
        new = "package a;\nimport a.A;\nimport c.C;\nclass T {\n}\n"
        tests = [
            {"file": "T.java", "code": f"b.B {name};", "tidyCode": f"B {name};", "newFile": new}
            | {"imports": ["import b.B;"]}
            for name in "xy"
        ]
        with tempfile.TemporaryDirectory() as folder:
            paste_all(Path(folder), tests)
            written = (Path(folder) / "T.java").read_text(encoding="utf-8")
        self.assertEqual(
            written,
            "package a;\nimport a.A;\nimport b.B;\nimport c.C;\nclass T {\n\n    B x;\n\n    B y;\n}\n",
        )

    def test_only_a_catch_by_the_suggested_test_counts(self):
        test = {"testClass": "ATest", "name": "own"}
        served = [{"fingerprint": f, "id": f"m{f}", "suggestedTest": test} for f in "1234"]
        after = [
            {"fingerprint": "1", "status": "Killed", "caughtByAll": ["a.ATest#b", "a.ATest#own"]},
            {"fingerprint": "2", "status": "Timeout", "hang": {"test": "a.ATest#own"}},
            {"fingerprint": "3", "status": "Killed", "caughtByAll": ["a.ATest#b"]},
        ]
        self.assertEqual(
            suggestions.faults(served, after),
            ["ATest#own did not catch m3 (Killed)", "ATest#own did not catch m4 (gone)"],
        )


class CostTest(unittest.TestCase):
    def test_the_search_is_taken_out_of_the_run(self):
        stream = [{"reason": "run-started"}, {"phases": {"suggestMs": 4500}}]
        self.assertEqual(suggestions.cost(stream, 12), (4.5, 7.5))
