import os
import sys
import unittest

from harness.processes import Process, busy_cores, measure, parse_stat, tree_bytes

from .support import FolderTest


class ProcessesTest(FolderTest):
    def test_descendants_and_orphans_count_and_strangers_do_not(self):
        root, orphan, stranger = Process(10, 1, 10, 1), Process(12, 1, 10, 2), Process(9, 1, 9, 64)
        detached, its_child = Process(13, 10, 13, 4), Process(14, 13, 13, 8)
        self.assertEqual(15, tree_bytes(10, [its_child, stranger, root, orphan, detached]))

    def test_a_name_with_brackets_shifts_no_field(self):
        process = parse_stat(b"5 (a) (b c) S 4 3 2 " + b"0 " * 17 + b"7 0")
        self.assertEqual(Process(5, 4, 2, 7 * os.sysconf("SC_PAGE_SIZE")), process)

    @unittest.skipUnless(os.path.exists("/proc/self/stat"), "needs /proc")
    def test_the_memory_of_a_child_is_seen(self):
        hog = "import time; held = b'x' * 2**26; print('held'); time.sleep(1)"
        command = ["sh", "-c", '"$0" -c "$1"; exit 3', sys.executable, hog]
        measurement = measure(command, self.folder, self.folder / "log")
        self.assertEqual(3, measurement.exit_code)
        self.assertGreater(measurement.peak_bytes, 2**26)
        self.assertEqual("held\n", (self.folder / "log").read_text())

    def test_busy_processes_end_with_their_block(self):
        with self.assertRaises(KeyboardInterrupt), busy_cores() as spinners:
            self.assertEqual({None}, {each.poll() for each in spinners})
            raise KeyboardInterrupt
        self.assertNotIn(None, [each.poll() for each in spinners])
