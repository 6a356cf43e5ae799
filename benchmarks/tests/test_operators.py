import unittest

from harness.commands import operators, spans
from harness.errors import BenchmarkError


def result(operator, status, line):
    location = {"file": "A.java", "line": line}
    return {"operator": f"mutastic/{operator}", "status": status, "location": location}


class OperatorsTest(unittest.TestCase):
    def test_counts_only_the_misses_that_the_pit_set_does_not_show(self):
        found = [
            result("boundary", "Survived", 1),
            result("number", "Survived", 1),
            result("number", "Survived", 2),
            result("number", "Timeout", 2),
            result("number", "NoCoverage", 3),
        ]
        self.assertEqual(operators.rows(found)[1], ["mutastic/number", 4, "25%", "50%", 1])

    def test_puts_a_replacement_at_utf_16_columns(self):
        span = {"start": {"line": 2, "column": 4}, "end": {"line": 2, "column": 5}}
        mutation = {"original": "<", "replacement": "<="}
        mutant = {"id": "m1", "location": {"span": span}, "mutation": mutation}
        self.assertEqual(spans.edited("x\r\n\U0001d465 < 1", mutant), "x\r\n\U0001d465 <= 1")
        with self.assertRaises(BenchmarkError):
            spans.edited("x\nab > 1", mutant)
