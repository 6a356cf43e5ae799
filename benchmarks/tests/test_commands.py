import io
import json
import os
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import TestCase, mock

from harness import cli, markdown, phases, targets
from harness.commands.speed import Row, memory_table, time_table
from harness.processes import Measurement
from harness.series import Series

from .support import FolderTest, event, pit_xml, stream

AGREED = stream(event(1, "Killed"), event(2, "Survived"))
LIBRARIES = ["commons-cli", "commons-csv", "commons-validator", "netty-codec-mqtt"]


class CommandsTest(FolderTest):
    """Whole commands, against a script in Maven's place."""

    def setUp(self):
        super().setUp()
        self.file("mvn", Path(__file__).with_name("fake_mvn.sh").read_text()).chmod(0o755)
        path = f"{self.folder}{os.pathsep}{os.environ['PATH']}"
        for patch in [
            mock.patch.dict(os.environ, PATH=path, FAKE=str(self.folder), MAVEN_OPTS=""),
            mock.patch("harness.subjects.WORK", self.folder / "work"),
            mock.patch("harness.results.RESULTS", self.folder / "results"),
        ]:
            patch.start()
            self.addCleanup(patch.stop)
        for name in ["fast", "one-worker", "reference"]:
            self.file(name, AGREED)
        times = {**dict.fromkeys([*phases.WALL, *phases.WORK], 0), "freshStateMs": 4200}
        self.file("telemetry", json.dumps({"phases": times}))

    def calls(self, word):
        return [call for call in (self.folder / "calls").read_text().splitlines() if word in call]

    def command(self, *arguments):
        output = io.StringIO()
        with redirect_stdout(output), redirect_stderr(output):
            return cli.main(arguments), output.getvalue()

    def test_speed_fetches_untimed_and_keeps_raw_results(self):
        self.file("pit.xml", pit_xml(("NO_COVERAGE", "ConditionalsBoundaryMutator", "")))
        code, output = self.command("speed", "commons-cli", "--repeats", "2")
        self.assertEqual(int("MISSED" in output), code, output)
        self.assertIn("Disagreements: 1.", output)
        self.assertIn("| 0.0 | 4.2 |", output)
        self.assertEqual([True, False, True], [" -o " in call for call in self.calls("pitest")])
        kept = {path.name for path in self.folder.glob("results/*/commons-cli/*")}
        self.assertLessEqual({"pit.xml", "mutastic-pit-2.jsonl", "test-2.log"}, kept)

    def test_speed_shares_mvn_test_between_operators_and_runs_pit_only_beside_its_own(self):
        _, output = self.command("speed", "commons-cli", "--repeats=1", "--operators=default", "--operators=all")
        self.assertIn("commons-cli, default: Mutastic / mvn test", output)
        self.assertEqual([1, 1, 1, 0], [len(self.calls(w)) for w in ["-o test", "=default", "=all", "pitest"]])

    def test_only_the_large_subject_gets_a_small_heap_and_the_sample_is_not_unpacked(self):
        self.command("speed", "commons-collections4", "pricing", "--repeats=1")
        self.assertEqual([True, False], ["-Xmx1g" in call for call in self.calls(":run")])
        self.assertEqual((1, []), (len(self.calls("unpack")), self.calls("pitest")))
        self.assertTrue(list(self.folder.glob("work/pricing/src/main/**/Checkout.java")))

    def test_rerun_gives_both_commands_the_same_change(self):
        self.file("fast", stream({**event(1, "Killed"), "cached": True}, event(2, "Survived"), event(3, "Ignored")))
        code, output = self.command("rerun", "pricing", "--repeats=2", "--no-install")
        self.assertEqual(int("MISSED" in output), code, output)
        self.assertEqual((2, 4), (output.count("| None | 1 of 2 |"), output.count("| 1 of 2 |")))
        seen = (self.folder / "edits").read_text().split()
        self.assertEqual(["run:0", *["test:0", "run:0"] * 2, *["test:1", "run:1"] * 2], seen)

    def test_scale_generates_the_same_code_and_ten_times_as_much(self):
        _, output = self.command("scale", "--classes=2", "--repeats=1")
        self.assertIn("Time at 10 times the size", output)
        small, large = (
            {path.read_text() for path in self.folder.glob(f"work/generated-{size}/src/**/*.java")}
            for size in ["1x", "10x"]
        )
        self.assertEqual((4, 40), (len(small), len(large)))
        self.assertLess(small, large)

    def test_diagnosis_fails_when_observing_changes_a_verdict(self):
        self.file("observed", stream(event(1, "Survived"), event(2, "Survived")))
        code, output = self.command("diagnosis", "--repeats", "1")
        self.assertEqual(1, code, output)
        self.assertIn("other mutants are missed with observe", output)

    def test_audit_fails_on_a_caught_equivalent_mutant_and_on_having_nothing_to_run(self):
        for ran, caught, expected, words in [
            (3, [], 0, "| commons-cli | 3 | 2 | 0 | 5 | 1 |"),
            (3, ["m00000001 in Price.fee(), line 7"], 1, "| m00000001 in Price.fee(), line 7 |"),
            (1, [], 2, "proves nothing"),
        ]:
            audits = {
                "equivalentAudit": {"ran": ran, "notCovered": 1, "caught": caught},
                "aridAudit": {"ran": 5, "caught": 1},
            }
            self.file("fast", json.dumps({"reason": "run-finished", **audits}) + "\n")
            with mock.patch("harness.results.RESULTS", self.folder / f"results-{expected}"):
                code, output = self.command("audit", "commons-cli", "--no-install")
            self.assertEqual(expected, code, output)
            self.assertIn(words, output)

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


def missed_targets(rows):
    return [check.what for check in targets.of_speed(rows) if not check.met]


class TablesTest(TestCase):
    def test_ratios_come_from_medians_and_their_mean_is_geometric(self):
        rows = [
            Row("a", series(5), series(9, 10, 50), series(20, mebibytes=400)),
            Row("b", series(1), series(8), series(256)),
        ]
        lines = time_table(rows).splitlines()
        self.assertEqual(
            "| a | 1,200 | 5.0 | 10.0 (9.0 to 50.0) | 2.00 | 1,200 | 20.0 | 2.00 |", lines[2]
        )
        self.assertTrue(lines[-1].endswith("| 4.00 |  |  | 8.00 |"), lines[-1])
        self.assertIn("| a | 100 | 100 | 400 | 0.25 |", memory_table(rows))

    def test_without_pit_its_columns_go(self):
        rows = [Row("a", series(5), series(10), None)]
        self.assertNotIn("PIT", time_table(rows) + memory_table(rows))

    def test_each_library_and_their_mean_have_a_target(self):
        def missed(*pit_seconds):
            rows = [Row(name, series(1), series(1), series(each)) for name, each in zip(LIBRARIES, pit_seconds)]
            return missed_targets(rows)

        self.assertEqual([], missed(8, 12, 15, 15))
        self.assertEqual(["netty-codec-mqtt: PIT / Mutastic"], missed(30, 30, 30, 7.9))
        self.assertEqual(["The four libraries: PIT / Mutastic, geometric mean"], missed(8, 8, 12, 25))
        self.assertEqual([], missed(8, 8, 8))

    def test_the_default_operators_are_held_to_mvn_test(self):
        def missed(*seconds):
            return missed_targets(
                [Row(name, series(1), series(each), None, "default") for name, each in zip(LIBRARIES, seconds)]
            )

        self.assertEqual([], missed(3.5, 2, 2, 2.5))
        self.assertEqual(["commons-csv, default: Mutastic / mvn test"], missed(2, 3.6, 2, 2))
        self.assertEqual(["The four libraries, default: Mutastic / mvn test, geometric mean"], missed(3, 3, 2, 2.5))

    def test_memory_is_held_to_pit_wherever_that_runs(self):
        rows = [Row("spring-library", series(1), series(10, mebibytes=151), series(30))]
        self.assertEqual(["spring-library: memory, Mutastic / PIT"], missed_targets(rows))

    def test_a_rerun_with_no_change_has_the_stricter_target(self):
        self.assertEqual([False, True], [check.met for check in targets.of_rerun("a", 1.3, 1.3)])
        self.assertEqual([True, False], [check.met for check in targets.of_rerun("a", 1.2, 1.6)])

    def test_a_ratio_over_its_limit_fails(self):
        for seconds, code in [(3, 0), (3.1, 1)]:
            checks = targets.of_speed([Row("pricing", series(2), series(seconds), None)])
            self.assertEqual(code, targets.exit_code(checks))

    def test_source_stays_text(self):
        self.assertIn(r"| a \|\| \<b> c |", markdown.table(["x"], [["a || <b>\nc"]]))
