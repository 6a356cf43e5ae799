"""The command line."""

import argparse
import signal
import sys

from .commands import (
    aggregate,
    agreement,
    audit,
    compare,
    diagnosis,
    edits,
    loop,
    operators,
    reports,
    rerun,
    resilience,
    scale,
    shards,
    spans,
    speed,
    suggestions,
    watch,
)
from .errors import BenchmarkError

COMMANDS = {
    "speed": speed,
    "scale": scale,
    "compare": compare,
    "agreement": agreement,
    "audit": audit,
    "resilience": resilience,
    "shards": shards,
    "aggregate": aggregate,
    "operators": operators,
    "spans": spans,
    "suggestions": suggestions,
    "loop": loop,
    "diagnosis": diagnosis,
    "edits": edits,
    "rerun": rerun,
    "reports": reports,
    "watch": watch,
}


def main(argv=None):
    """Returns 0 on success, 1 when a check found a fault, and 2 when it could not be made."""
    parser = argparse.ArgumentParser(prog="benchmarks/run", description="Mutastic's benchmarks.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, module in COMMANDS.items():
        module.add_arguments(
            commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        )
    args = parser.parse_args(argv)
    # Unwind as for Ctrl-C, so that the processes we started are ended.
    for stop in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)
    try:
        return COMMANDS[args.command].run(args)
    except (BenchmarkError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
