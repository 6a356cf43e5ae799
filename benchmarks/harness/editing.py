"""Seeded edits to a subject's sources, of the kinds that a cache can get wrong."""

import re
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from .errors import BenchmarkError

MAIN, TESTS = "src/main/java/**/*.java", "src/test/java/**/*Test.java"
_CODE = r"^[ \t]+(?![ \t*/])[^\n\"/]*?"
_TEST = r"    @Test\n    (?:public )?void (\w+)(\(\)[^{;]*\{\n.*?\n    \}\n)"
_SWAPS = {"==": "!=", "!=": "==", "&&": "||", "||": "&&", "true": "false", "false": "true"}


def _swap(found):
    return found[1] + _SWAPS[found[2]]


def _constant(found):
    value = found[2]
    return found[1] + (f'"x{value[1:]}' if value.startswith('"') else str(int(value) + 1))


KINDS = {
    "main code": (MAIN, f"({_CODE})(==|!=|&&|\\|\\||(?<=return )(?:true|false)(?=;))", _swap),
    "constant": (MAIN, r'(static final (?:int|String) \w+ = )(-?\d+|"[^"\n]*")(?=;)', _constant),
    "test changed": (TESTS, r"^        assert\w+\([^\n]*\);\n", lambda found: ""),
    "harmless code": (MAIN, r"^ {8}(?=return )", lambda found: found[0] + "Integer.signum(0); "),
    "test removed": (TESTS, _TEST, lambda found: ""),
    "comment": (MAIN, r"^package [^\n]*\n", lambda found: found[0] + "\n// Moved.\n\n"),
    "test added": (
        TESTS,
        _TEST,
        lambda found: f"{found[0]}\n    @Test\n    public void {found[1]}Again{found[2]}",
    ),
    "resource": ("src/*/resources/**/*", r"\A.?", lambda found: "x" + found[0]),
    "test class removed": (TESTS, r"\A", None),
}
"""For each kind: the files, what to find, and what to put there. None deletes the file."""

TIMED_KINDS = {
    kind: (files, r"^ {8}(?=(?:Integer\.signum\(0\); )*" + statement + ")", KINDS["harmless code"][2])
    for kind, files, statement in [("one method edited", MAIN, "return "), ("one test edited", TESTS, r"assert\w+\(")]
}
"""Further kinds, which change no verdict and can be made in one place again and again."""


@dataclass(frozen=True)
class Edit:
    kind: str
    file: Path
    line: int
    text: Optional[str]

    @property
    def place(self):
        return f"{self.file.name}:{self.line}"

    @contextmanager
    def applied(self):
        before = self.file.read_bytes()
        try:
            if self.text is None:
                self.file.unlink()
            else:
                self.file.write_bytes(self.text.encode("latin-1"))
            yield
        finally:
            self.file.write_bytes(before)


def draw(folder, kind, random):
    """One of all the edits of this kind, each as likely as the next. It may not compile."""
    glob, pattern, replace = {**KINDS, **TIMED_KINDS}[kind]
    places = []
    for file in sorted(folder.glob(glob)):
        if file.is_file() and file.name != "package-info.java":
            text = file.read_bytes().decode("latin-1")
            places += [(file, text, found) for found in re.finditer(pattern, text, re.M | re.S)]
    if not places:
        raise BenchmarkError(f"{folder.name} has no place for an edit of the kind {kind!r}.")
    file, text, found = random.choice(places)
    edited = replace and text[: found.start()] + replace(found) + text[found.end() :]
    return Edit(kind, file, text.count("\n", 0, found.end()) + 1, edited)
