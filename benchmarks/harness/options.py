"""Command-line options that several commands take."""

import argparse

from .subjects import DEFAULT_SUBJECTS


def add_subject_options(parser, default=DEFAULT_SUBJECTS):
    parser.add_argument(
        "subjects",
        nargs="*",
        metavar="subject",
        default=default,
        help=f"folders of benchmarks/subjects, or pricing (default: {' '.join(default)})",
    )
    add_install_option(parser)


def add_install_option(parser):
    parser.add_argument(
        "--no-install",
        action="store_true",
        help="use the plugin in the local repository rather than building this checkout",
    )


def add_repeats_option(parser):
    parser.add_argument(
        "--repeats",
        type=positive,
        default=3,
        help="runs of mvn test and of Mutastic, whose median counts (default: 3)",
    )


def positive(text):
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text!r}")
    return int(text)
