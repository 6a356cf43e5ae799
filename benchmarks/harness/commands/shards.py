"""Checks that shards merge to the verdicts of one run, and that they take about equally long."""

from statistics import mean

from .. import events, maven, options, subjects, tools
from ..errors import BenchmarkError
from ..markdown import table
from ..results import Results
from .agreement import differences

TARGET = 1.3


def add_arguments(parser):
    options.add_subject_options(parser, ["commons-cli"])
    parser.add_argument("--shards", type=options.positive, default=4, help="how many (default: 4)")


def run(args):
    chosen = subjects.named(args.subjects)
    results = Results("shards")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    sections, faulty = [], False
    for subject in chosen:
        whole, shards, merged = _run(subject, results.of(subject), args.shards)
        runs = {"one run": events.read_mutants(whole), "merged": events.read_mutants(merged)}
        rows = differences(runs)
        mutants = [events.final_results(events.read(stream)) for stream in shards]
        times = [sum(mutant["durationMs"] for mutant in each) for each in mutants]
        if not any(times):
            raise BenchmarkError(f"No shard of {subject.name} ran a mutant. See their logs.")
        ratio = max(times) / mean(times)
        faulty |= bool(rows) or ratio > TARGET
        sections += [
            f"## {subject.name} in {args.shards} shards",
            table(
                ["Shard", "Mutants", "Time on mutants (ms)"],
                zip(range(1, args.shards + 1), map(len, mutants), times),
            ),
            f"Slowest over the mean: {ratio:.2f} (target: at most {TARGET}).",
            f"Mutants: {len(runs['one run'])}. Differences from one run: {len(rows)}.",
        ]
        if rows:
            sections.append(table(["Id", "Place", "Change", *runs], rows))
    results.publish(sections)
    return 1 if faulty else 0


def _run(subject, folder, count):
    subject.prepare(folder)
    whole = tools.mutastic(subject, folder / "whole").results
    shards = []
    for number in range(1, count + 1):
        stem = folder / "shards" / str(number) / "events"
        stem.parent.mkdir(parents=True)
        shards.append(tools.mutastic(subject, stem, shard=f"{number}/{count}").results)
    merged = tools.mutastic(subject, folder / "merged", "aggregate", fromShards=folder / "shards")
    return whole, shards, merged.results
