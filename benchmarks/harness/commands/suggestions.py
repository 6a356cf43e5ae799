"""Counts the misses that get a suggested test, then pastes every test in and checks it."""

import shutil

from .. import events, maven, options, subjects, tools
from ..markdown import table
from ..paste import paste_all
from ..results import Results

LEAST_SHARE = 0.7
DEFAULTS = {"operators": "default", "arid": "skip"}
HEADER = ["Subject", "Missed", "With a test", "Uncovered", "With a test", "Tests", "Faults"]
HEADER += ["Finding them", "The rest of the run"]


def add_arguments(parser):
    options.add_subject_options(parser, default=["commons-cli", "commons-validator"])


def run(args):
    chosen = subjects.named(args.subjects)
    results = Results("suggestions")
    if not args.no_install:
        maven.install_plugin(results.folder / "install.log")
    rows, problems = [], []
    for subject in chosen:
        folder = results.of(subject)
        subject.prepare(folder)
        searched = tools.mutastic(subject, folder / "suggest", suggest="true", **DEFAULTS)
        stream = list(events.read(searched.results))
        mutants = events.final_results(stream)
        missed = [m for m in mutants if m["status"] == "Survived"]
        uncovered = [m for m in mutants if m["status"] == "NoCoverage"]
        served = _served(missed + uncovered)
        pasted, found = _paste_and_check(subject, served, folder) if served else (0, [])
        costs = [f"{seconds:.0f} s" for seconds in cost(stream, searched.measurement.seconds)]
        rows.append([subject.name, *_share(missed), *_share(uncovered), pasted, len(found), *costs])
        if len(_served(missed)) < LEAST_SHARE * len(missed):
            found.append(f"under {LEAST_SHARE:.0%} of the missed mutants have a test")
        problems += [[subject.name, fault] for fault in found]
    sections = ["## Suggested tests", table(HEADER, rows)]
    results.publish(sections + ([table(["Subject", "Fault"], problems)] if problems else []))
    return 1 if problems else 0


def cost(stream, seconds):
    """The seconds that went on suggested tests, and those of the rest of the run."""
    spent = sum(event.get("phases", {}).get("suggestMs", 0) for event in stream) / 1000
    return spent, seconds - spent


def faults(served, after):
    """Says which mutants their own test did not catch, in a run with the kill matrix."""
    now = {mutant["fingerprint"]: mutant for mutant in after}
    found = []
    for mutant in served:
        test = mutant["suggestedTest"]
        name = f"{test['testClass']}#{test['name']}"
        result = now.get(mutant["fingerprint"], {})
        catchers = [*result.get("caughtByAll", []), result.get("hang", {}).get("test", "")]
        if name not in (catcher.rpartition(".")[2] for catcher in catchers):
            found.append(f"{name} did not catch {mutant['id']} ({result.get('status', 'gone')})")
    return found


def _paste_and_check(subject, served, folder):
    copy = subject.variant("pasted")
    copy.remove(".")
    shutil.copytree(subject.folder, copy.folder, ignore=shutil.ignore_patterns("maven-status"))
    copy.remove("target/test-classes")
    pasted = paste_all(copy.folder, [mutant["suggestedTest"] for mutant in served])
    tools.tests(copy, folder / "pasted-tests")
    only = ",".join(mutant["fingerprint"] for mutant in served)
    checked = tools.mutastic(copy, folder / "pasted", only=only, killMatrix="true", **DEFAULTS)
    return pasted, faults(served, events.final_results(events.read(checked.results)))


def _served(mutants):
    return [mutant for mutant in mutants if "suggestedTest" in mutant]


def _share(mutants):
    served = len(_served(mutants))
    return len(mutants), f"{served} ({served / len(mutants):.0%})" if mutants else "0"
