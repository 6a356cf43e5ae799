"""Times watch mode after an edit, and a warm verify, each against `mvn test`."""

import time
from random import Random
from statistics import median

from .. import editing, events, maven, options, servers, subjects, targets, tools
from ..checkout import Checkout
from ..markdown import table
from ..results import Results

SETTINGS = [f"-Dmutastic.workers={tools.WORKERS}", tools.DEFAULT_OPERATORS]
WARM_VERIFY = "warm verify"
PAUSE_SECONDS = 2
"""Between an answer and the next edit, as a person takes at least."""


def add_arguments(parser):
    options.add_subject_options(parser, default=["commons-cli", "commons-validator", "netty-codec-mqtt"])
    options.add_repeats_option(parser)
    parser.add_argument("--seed", type=int, default=1, help="of the edits (default: 1)")
    parser.add_argument(
        "--edits",
        type=options.positive,
        help="time nothing, but check that memory and threads are level after this many edits",
    )


def run(args):
    chosen = subjects.named(args.subjects)
    results = Results("watch")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    checks, sections = [], []
    for subject in chosen:
        folder = results.of(subject)
        project = Checkout(subject, folder).folder
        own, section = (_level if args.edits else _speed)(subject.name, project, folder, args)
        checks += own
        sections += [f"## {subject.name}", section]
    results.publish([*targets.report(checks), *sections])
    return targets.exit_code(checks)


def _speed(name, project, logs, args):
    """`mvn test` has nothing to compile, which makes it quicker than after an edit."""
    tests = median(
        maven.run_offline(project, ["test"], logs / f"test-{turn}.log").seconds for turn in range(args.repeats)
    )
    random, rows = Random(args.seed), []
    with _watching(project, logs) as server:
        _, run_events = server.next_run()
        for _ in range(args.repeats):
            for kind in editing.TIMED_KINDS:
                time.sleep(PAUSE_SECONDS)
                place, seconds, run_events = _edit(server, project, kind, random)
                rows.append((kind, place, _reopened(run_events), seconds))
    caught = sorted(each["id"] for each in events.final_results(run_events) if each["status"] == "Killed")
    rows += [(WARM_VERIFY, *row) for row in _verify(project, logs, random.sample(caught, args.repeats + 1))]
    timed = [*editing.TIMED_KINDS, WARM_VERIFY]
    ratios = {what: median(row[-1] for row in rows if row[0] == what) / tests for what in timed}
    cells = [(*row[:-1], f"{row[-1]:.2f}", f"{row[-1] / tests:.2f}") for row in rows]
    return targets.of_watch(name, ratios, WARM_VERIFY), (
        f"`mvn test` takes {tests:.1f} s.\n\n" + table(["What", "Where", "Judged anew", "Seconds", "/ mvn test"], cells)
    )


def _level(name, project, logs, args):
    """From the end of the first quarter, by when the JVM has loaded and compiled what it needs."""
    random, kinds, samples = Random(args.seed), list(editing.TIMED_KINDS), {}
    marks = {max(1, args.edits * quarter // 4) for quarter in range(1, 5)}
    with _watching(project, logs) as server:
        server.next_run()
        for done in range(1, args.edits + 1):
            _edit(server, project, kinds[done % len(kinds)], random)
            if done in marks:
                time.sleep(PAUSE_SECONDS)
                samples[done] = server.footprint()
    cells = [(done, f"{heap / 2**20:.1f}", *counts) for done, (heap, *counts) in samples.items()]
    return (
        targets.of_level(name, samples[min(marks)], samples[max(marks)]),
        table(["Edits", "Live heap, MiB", "Threads", "Processes"], cells),
    )


def _watching(project, logs):
    command = ["mvn", "-B", "-q", maven.plugin_goal("watch"), *SETTINGS, "-Dmutastic.format=jsonl"]
    return servers.started(command, project, logs / "watch.log")


def _edit(server, project, kind, random):
    """The edit stays."""
    edit = editing.draw(project, kind, random)
    start = time.perf_counter()
    edit.file.write_bytes(edit.text.encode("latin-1"))
    end, run_events = server.next_run()
    return edit.place, end - start, run_events


def _reopened(run_events):
    scored = [each for each in events.final_results(run_events) if each["status"] != "Ignored"]
    return f"{sum(not each.get('cached') for each in scored):,} of {len(scored):,}"


def _verify(project, logs, ids):
    """Over MCP. The first call only warms the server."""
    maven.run(project, [maven.plugin_goal("serve"), *SETTINGS], logs / "serve.log")
    rows = []
    with servers.started([project / ".mutastic/state/serve", "serve", "mcp"], project, logs / "mcp.log") as server:
        client = {"name": "benchmark", "version": "1"}
        server.ask("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        server.send(method="notifications/initialized")
        for mutant in ids:
            time.sleep(PAUSE_SECONDS)
            start = time.perf_counter()
            server.ask("tools/call", name="verify", arguments={"ids": [mutant]})
            rows.append((mutant, "1", time.perf_counter() - start))
    return rows[1:]
