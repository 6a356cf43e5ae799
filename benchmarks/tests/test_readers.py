from harness import events, pit
from harness.commands import compare
from harness.errors import BenchmarkError

from .support import FolderTest, event, pit_xml, stream


class ReadersTest(FolderTest):
    def test_a_revised_result_replaces_the_first(self):
        text = stream(event(1, "Killed"), event(2, "Timeout"), event(1, "Survived", "mutant-revised"))
        mutants = events.read_mutants(self.file("e", text))
        self.assertEqual(["missed", "caught"], [each.outcome for each in mutants])

    def test_broken_streams_are_refused(self):
        for text, message in [
            ('{"reason": "run-started"}\n', "did not end"),
            ("\n<mutations/>\n", "e:2 is not an event"),
            (stream({"reason": "mutant-finished"}), "lacks 'fingerprint'"),
        ]:
            with self.subTest(text), self.assertRaisesRegex(BenchmarkError, message):
                events.read_mutants(self.file("e", text))

    def test_broken_pit_reports_are_refused(self):
        for text in ["<mutations>", "<project/>", "<mutations><mutation/></mutations>"]:
            with self.subTest(text), self.assertRaisesRegex(BenchmarkError, "mutations.xml"):
                pit.read_mutants(self.file("p", text))

    def test_an_error_of_pit_is_no_catch(self):
        report = self.file("p", pit_xml(("RUN_ERROR", "MathMutator", "Replaced XOR with AND")))
        [mutant] = pit.read_mutants(report)
        self.assertEqual(("error", "xor"), (mutant.outcome, mutant.variant))

    def test_changes_on_one_line_meet_their_counterparts(self):
        ours = stream(
            event(1, "Killed", operator="arithmetic", applied="IADD -> ISUB"),
            event(2, "Killed", operator="arithmetic", applied="IMUL -> IDIV"),
            event(3, "Killed", operator="return-value", replacement="true"),
            event(4, "Survived", operator="return-value", replacement="false"),
        )
        theirs = pit_xml(
            ("SURVIVED", "MathMutator", "Replaced integer multiplication with division"),
            ("KILLED", "MathMutator", "Replaced integer addition with subtraction"),
            ("SURVIVED", "BooleanFalseReturnValsMutator", "return with false for a"),
            ("TIMED_OUT", "BooleanTrueReturnValsMutator", "return with true for a"),
            ("KILLED", "IncrementsMutator", "an increment"),
        )
        report = compare.report(self.file("e", ours), self.file("p", theirs), unmatched=True)
        self.assertIn("Matched: 4. Disagreements: 1. Only Mutastic: 0. Only PIT: 1.", report)
        self.assertIn("| m00000002 | Price.fee:7 | a change | caught (Killed) | missed (", report)
        self.assertIn("an increment", report)
