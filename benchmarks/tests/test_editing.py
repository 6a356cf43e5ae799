import tempfile
import unittest
from pathlib import Path
from random import Random

from harness import editing
from harness.commands import edits

MAIN = """package a;
class A {
    static final int MOST = 9;
    boolean full(int n) {
        // Not n != MOST.
        return n == MOST;
    }
}
"""
TEST = """class ATest {
    @Test
    void full() {
        assertTrue(new A().full(9));
    }
}
"""
REPORT = """<testsuite>
<testcase classname="a.ATest$Inner"><error/></testcase>
<testcase classname="a.BTest"><skipped/></testcase>
<testcase classname="a.CTest"><failure/></testcase>
</testsuite>"""


class EditingTest(unittest.TestCase):
    def setUp(self):
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name)
        files = {"main/java/A.java": MAIN, "test/java/ATest.java": TEST, "test/resources/r": "r"}
        for name, text in files.items():
            file = self.folder / "src" / name
            file.parent.mkdir(parents=True)
            file.write_text(text)

    def draw(self, kind):
        return editing.draw(self.folder, kind, Random(1))

    def test_every_kind_changes_a_file_and_puts_it_back(self):
        for kind in editing.KINDS:
            edit = self.draw(kind)
            before = edit.file.read_text()
            with edit.applied():
                self.assertFalse(edit.file.exists() and edit.file.read_text() == before, kind)
            self.assertEqual(edit.file.read_text(), before)

    def test_edits_fall_on_code(self):
        self.assertIn("return n != MOST;", self.draw("main code").text)
        self.assertIn("MOST = 10;", self.draw("constant").text)
        self.assertIn("void fullAgain() {", self.draw("test added").text)
        self.assertEqual(self.draw("test removed").text, "class ATest {\n}\n")

    def test_failing_classes_are_named_as_their_files(self):
        (self.folder / "TEST-a.xml").write_text(REPORT)
        self.assertEqual(edits.failing_classes(self.folder), {"ATest", "CTest"})
