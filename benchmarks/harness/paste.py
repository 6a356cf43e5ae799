"""Adds suggested tests to a project as a person would, sharing no code with the plugin."""

import re
import textwrap


def paste_all(project, tests):
    """Puts each `suggestedTest` at the end of its class, in its tidy form and with its imports.

    One that is given twice goes in once.
    """
    distinct = {(test["file"], test["code"]): test for test in tests}
    for test in distinct.values():
        path = project / test["file"]
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(test["newFile"], encoding="utf-8")
        # Latin-1 keeps the file's bytes, whatever its encoding.
        source = path.read_bytes().decode("latin-1")
        for line in test.get("imports", []):
            source = imported(source, _as_bytes(line))
        source = pasted(source, _as_bytes(test.get("tidyCode", test["code"])))
        path.write_bytes(source.encode("latin-1"))
    return len(distinct)


def pasted(source, code):
    """Before the last brace of the file."""
    end = source.rindex("}")
    return f"{source[:end].rstrip()}\n\n{textwrap.indent(code, '    ')}\n{source[end:]}"


def imported(source, line):
    """In its alphabetical place among the imports of its kind, static or not."""
    found = list(re.finditer(r"(?m)^(?:import|package) .*\n", source))
    if any(each.group().strip() == line for each in found):
        return source
    kind = [each for each in found if _kind(each.group()) == _kind(line)]
    later = [each.start() for each in kind if each.group() > line]
    at = later[0] if later else max((each.end() for each in kind or found), default=0)
    return f"{source[:at]}{line}\n{source[at:]}"


def _kind(line):
    return re.match(r"import static|\w+", line).group()


def _as_bytes(text):
    return text.encode().decode("latin-1")
