"""Markdown tables."""

import re


def table(header, rows):
    lines = [_row(header), "|" + "---|" * len(header), *map(_row, rows)]
    return "\n".join(lines)


def _row(cells):
    return "| " + " | ".join(map(_cell, cells)) + " |"


def _cell(value):
    """Descriptions quote source code, which must stay text."""
    return re.sub(r"([\\|`*_<\[&$~])", r"\\\1", " ".join(str(value).split()))
