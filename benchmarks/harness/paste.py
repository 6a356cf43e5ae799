"""Adds suggested tests to a project as a person would, sharing no code with the plugin."""

import textwrap


def paste_all(project, tests):
    """Puts each `suggestedTest` at the end of its class. One that is given twice goes in once."""
    for file, code in (distinct := {(t["file"], t["code"]): t for t in tests}):
        path = project / file
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(distinct[file, code]["newFile"], encoding="utf-8")
        # Latin-1 keeps the file's bytes, whatever its encoding.
        source = path.read_bytes().decode("latin-1")
        path.write_bytes(pasted(source, code.encode().decode("latin-1")).encode("latin-1"))
    return len(distinct)


def pasted(source, code):
    """Before the last brace of the file."""
    end = source.rindex("}")
    return f"{source[:end].rstrip()}\n\n{textwrap.indent(code, '    ')}\n{source[end:]}"
