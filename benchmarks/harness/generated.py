"""A made-up reactor of any size, with its sources and the streams of its shards."""

import json

PER_FILE = 100
SHARDS = 4
STATUSES = ["Killed"] * 15 + ["Timeout", "Survived", "Survived", "NoCoverage", "Ignored"]
COUNTS = {
    "Killed": "killed",
    "Survived": "survived",
    "Timeout": "timeout",
    "NoCoverage": "noCoverage",
    "Ignored": "ignored",
}
POM = """<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>generated</groupId>
  <artifactId>{}</artifactId>
  <version>1</version>
  {}
</project>
"""


def write(folder, modules, per_module):
    """Writes the project, and its shards in shards/. Returns the counts that they add up to."""
    names = [f"module{number}" for number in range(modules)]
    listed = "".join(f"<module>{name}</module>" for name in names)
    _put(folder / "pom.xml", POM.format("all", f"<packaging>pom</packaging><modules>{listed}</modules>"))
    source = "        boolean large = total >= 100;\n" * PER_FILE
    for name in names:
        _put(folder / name / "pom.xml", POM.format(name, ""))
        for index in range(0, per_module, PER_FILE):
            _put(folder / _file(name, index), source)
    total = dict.fromkeys(COUNTS.values(), 0)
    starts = [_start(name, position, per_module) for position, name in enumerate(names)]
    for number in range(1, SHARDS + 1):
        stream = folder / "shards" / str(number) / "events.jsonl"
        stream.parent.mkdir(parents=True)
        with stream.open("w", encoding="utf-8") as lines:
            for status, count in _shard(lines, number, names, starts, per_module).items():
                total[status] += count
    return total


def _shard(lines, number, names, starts, per_module):
    def emit(reason, **fields):
        event = {"schema": "mutastic.events/v1", "edition": "java", "reason": reason, **fields}
        lines.write(json.dumps(event, separators=(",", ":")) + "\n")

    modules = [{**start, "share": {**start["share"], "number": number}} for start in starts]
    whole = sum(int(start["share"]["fingerprints"], 16) for start in starts) % 2**64
    share = {**modules[0]["share"], "mutants": len(names) * per_module, "fingerprints": f"{whole:016x}"}
    emit("run-started", project="all", rule="", decline="", modules=modules, share=share)
    counts = dict.fromkeys(COUNTS.values(), 0)
    for position, name in enumerate(names):
        for index in range(number - 1, per_module, SHARDS):
            mutant = _mutant(name, index, _fingerprint(position * per_module + index))
            counts[COUNTS[mutant["status"]]] += 1
            emit("mutant-finished", **mutant)
    lists = ["flaky", "flakyEvidence", "likelyFlaky", "unrelatedCatches", "staleIgnores", "reports"]
    numbers = ["tests", "workers", "workersStarted", "coverageMs", "durationMs"]
    emit(
        "run-finished",
        mutants=sum(counts.values()),
        threshold=0,
        passed=True,
        jdk=17,
        toolchain={"name": "jdk", "version": "17"},
        **counts,
        **dict.fromkeys(numbers, 1),
        **dict.fromkeys(lists, []),
    )
    return counts


def _start(name, position, per_module):
    first = position * per_module
    digest = sum(map(_fingerprint, range(first, first + per_module))) % 2**64
    hashes = dict.fromkeys(["version", "build", "code", "dependencies", "settings"], "1")
    return {
        "identity": {"module": f"generated:{name}", "operators": [], "partial": False, **hashes},
        "share": {
            "of": SHARDS,
            "version": "1",
            "code": "1",
            "mutants": per_module,
            "fingerprints": f"{digest:016x}",
            "partial": False,
        },
    }


def _mutant(module, index, fingerprint):
    status = STATUSES[index % len(STATUSES)]
    line = index % PER_FILE + 1
    name = f"generated.{module}.Class{index // PER_FILE}"
    reached = status not in ("NoCoverage", "Ignored")
    tests = [f"{name}Test#case{(index + step) % 20}" for step in range(3)] if reached else []
    mutant = {
        "id": f"m{fingerprint >> 32:08x}",
        "fingerprint": f"{fingerprint:016x}",
        "status": status,
        "module": f"generated:{module}",
        "operator": "mutastic/boundary",
        "location": {
            "file": _file(module, index),
            "line": line,
            "class": name,
            "method": f"method{line // 10}(I)Z",
            "span": {"start": {"line": line, "column": 31}, "end": {"line": line, "column": 33}},
        },
        "mutation": {
            "original": ">=",
            "replacement": ">",
            "description": "`>=` becomes `>`",
            "applied": {"level": "bytecode", "text": "IF_ICMPLT -> IF_ICMPLE"},
        },
        "coveredBy": tests,
        "testsRun": len(tests),
        "durationMs": 3,
    }
    if status == "Killed":
        mutant.update(caughtBy=tests[0], caughtWith="java.lang.AssertionError", failureOrigin="assertion")
    elif status == "Survived":
        command = f"mvn mutastic:explain -Dmutastic.id={mutant['id']}"
        mutant.update(dict.fromkeys(["doneWhen", "reproduce", "ignore", "propose"], command), rendered=command * 8)
    elif status == "Ignored":
        mutant.update(skipKind="arid", statusReason="arid: logging")
    return mutant


def _fingerprint(number):
    """An odd multiplier scatters the numbers, and gives no two the same result."""
    return (number + 1) * 0x9E3779B97F4A7C15 % 2**64


def _file(module, index):
    return f"{module}/src/main/java/generated/{module}/Class{index // PER_FILE}.java"


def _put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
