import io
import os
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import TestCase, mock

from harness import cli, markdown
from harness.commands.speed import Row, Series, memory_table, time_table
from harness.processes import Measurement

from .support import FolderTest, event, pit_xml, stream

AGREED = stream(event(1, "Killed"), event(2, "Survived"))


class CommandsTest(FolderTest):
    """Whole commands, against a script in Maven's place."""

    def setUp(self):
        super().setUp()
        self.file("mvn", Path(__file__).with_name("fake_mvn.sh").read_text()).chmod(0o755)
        path = f"{self.folder}{os.pathsep}{os.environ['PATH']}"
        for patch in [
            mock.patch.dict(os.environ, PATH=path, FAKE=str(self.folder)),
            mock.patch("harness.subjects.WORK", self.folder / "work"),
            mock.patch("harness.results.RESULTS", self.folder / "results"),
        ]:
            patch.start()
            self.addCleanup(patch.stop)
        for name in ["fast", "one-worker", "reference"]:
            self.file(name, AGREED)

    def command(self, *arguments):
        output = io.StringIO()
        with redirect_stdout(output), redirect_stderr(output):
            return cli.main(arguments), output.getvalue()

    def test_speed_fetches_untimed_and_keeps_raw_results(self):
        self.file("pit.xml", pit_xml(("NO_COVERAGE", "ConditionalsBoundaryMutator", "")))
        code, output = self.command("speed", "commons-cli", "--repeats", "2")
        self.assertEqual(0, code, output)
        self.assertIn("Disagreements: 1.", output)
        calls = (self.folder / "calls").read_text().splitlines()
        self.assertEqual([True, False, True], [" -o " in c for c in calls if "pitest" in c])
        kept = {path.name for path in self.folder.glob("results/*/commons-cli/*")}
        self.assertLessEqual({"pit.xml", "mutastic-2.jsonl", "test-2.log"}, kept)

    def test_diagnosis_fails_when_observing_changes_a_verdict(self):
        self.file("observed", stream(event(1, "Survived"), event(2, "Survived")))
        code, output = self.command("diagnosis", "--repeats", "1")
        self.assertEqual(1, code, output)
        self.assertIn("other mutants are missed with observe", output)

    def test_agreement_takes_a_timeout_for_a_catch(self):
        self.file("reference", stream(event(2, "Survived"), event(1, "Timeout")))
        code, output = self.command("agreement", "commons-cli")
        self.assertEqual((0, 2), (code, output.count("Mutants: 2. Differences: 0.")), output)

    def test_agreement_fails_when_one_fast_run_differs(self):
        self.file("one-worker", stream(event(1, "Killed")))
        code, output = self.command("agreement", "commons-cli")
        self.assertEqual(1, code)
        self.assertIn("| missed (Survived) | absent |", output)

    def test_agreement_reuses_a_kept_reference(self):
        self.file("kept/commons-cli/reference.jsonl", stream(event(1, "Killed"), event(2, "NoCoverage")))
        kept = str(self.folder / "kept")
        code, output = self.command("agreement", "commons-cli", "--once", "--reference", kept)
        self.assertEqual(1, code)
        self.assertIn("| uncovered (NoCoverage) | missed (Survived) |", output)
        self.assertNotIn("isolation", (self.folder / "calls").read_text())

    def test_shards_must_agree_and_take_about_as_long(self):
        def timed(status, milliseconds):
            return stream({**event(1, status), "durationMs": milliseconds})

        self.file("fast", timed("Killed", 100))
        for slowest, merged, expected, words in [
            (120, "Killed", 0, "mean: 1.14"),
            (200, "Killed", 1, "mean: 1.60"),
            (100, "Survived", 1, "Differences from one run: 1."),
        ]:
            self.file("first-shard", timed("Killed", slowest))
            self.file("merged", timed(merged, 100))
            with mock.patch("harness.results.RESULTS", self.folder / str(slowest)):
                code, output = self.command("shards")
            self.assertEqual(expected, code, output)
            self.assertIn(words, output)

    def test_failures_name_their_cause(self):
        (self.folder / "fast").unlink()
        for arguments, cause in [
            (["speed", "commons-cli"], "a worker died"),
            (["speed", "cli"], "Choose from: commons-cli"),
            (["agreement", "--reference", str(self.folder)], "Leave out --reference"),
        ]:
            with self.subTest(arguments):
                code, output = self.command(*arguments)
                self.assertEqual(2, code)
                self.assertIn(cause, output)


def series(*seconds, mebibytes=100):
    return Series([Measurement(0, each, mebibytes * 2**20) for each in seconds], 1200)


class TablesTest(TestCase):
    def test_ratios_come_from_medians_and_their_mean_is_geometric(self):
        rows = [
            Row("a", series(5), series(9, 10, 50), series(20, mebibytes=400)),
            Row("b", series(1), series(8), series(256)),
        ]
        lines = time_table(rows).splitlines()
        self.assertEqual(
            "| a | 1,200 | 5.0 | 10.0 (9.0 to 50.0) | 1,200 | 20.0 | 2.00 | 2.00 |", lines[2]
        )
        self.assertTrue(lines[-1].endswith("| 4.00 | 8.00 |"), lines[-1])
        self.assertIn("| a | 100 | 100 | 400 | 0.25 |", memory_table(rows))

    def test_without_pit_its_columns_go(self):
        rows = [Row("a", series(5), series(10), None)]
        self.assertNotIn("PIT", time_table(rows) + memory_table(rows))

    def test_source_stays_text(self):
        self.assertIn(r"| a \|\| \<b> c |", markdown.table(["x"], [["a || <b>\nc"]]))
