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
