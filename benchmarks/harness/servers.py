"""Mutastic's processes that stay up: watch mode, and the server for coding agents."""

import json
import os
import queue
import signal
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from .errors import BenchmarkError
from .processes import running_processes

PATIENCE_SECONDS = 900


class Server:
    def __init__(self, process, log):
        self.process, self._log, self._lines = process, log, queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self.process.stdout:
            self._lines.put((time.perf_counter(), line))
        self._lines.put((0, None))

    def until(self, ends):
        """The time at which a line ended the wait, and the JSON lines up to it, as bytes."""
        lines = []
        while True:
            try:
                when, line = self._lines.get(timeout=PATIENCE_SECONDS)
            except queue.Empty:
                line = None
            if line is None:
                raise BenchmarkError(f"The server gave no answer. See {self._log}")
            # Some builds of Maven print an escape sequence first.
            if b"{" in line:
                lines.append(line[line.index(b"{") :])
                if ends(lines[-1]):
                    return when, lines

    def next_run(self):
        """When watch mode finished its next run, and that run's events."""
        when, lines = self.until(lambda line: b'"reason":"run-finished"' in line[:100])
        events = [json.loads(line) for line in lines]
        starts = [at for at, event in enumerate(events) if event["reason"] == "run-started"]
        return when, events[starts[-1] :]

    def send(self, **message):
        self.process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self.process.stdin.flush()

    def ask(self, method, **params):
        self.send(id=1, method=method, params=params)
        _, lines = self.until(lambda line: "id" in json.loads(line))
        answer = json.loads(lines[-1])
        if "error" in answer or answer["result"].get("isError"):
            raise BenchmarkError(f"{method} failed: {answer}")
        return answer["result"]

    def footprint(self):
        """The server JVM's live heap in bytes and its threads, and the processes of the whole tree."""
        tree = [each.pid for each in running_processes() if each.session == self.process.pid]
        pid = next(each for each in tree if b"HostedMain" in Path(f"/proc/{each}/cmdline").read_bytes())
        jcmd = Path(f"/proc/{pid}/exe").resolve().with_name("jcmd")
        # A closed zip file system, as javac opens for each edit, keeps its index until it is finalized.
        for command in ("GC.run", "GC.run_finalization"):
            subprocess.run([jcmd, str(pid), command], capture_output=True)
        histogram = subprocess.run([jcmd, str(pid), "GC.class_histogram"], capture_output=True, text=True)
        if histogram.returncode != 0:
            raise BenchmarkError(f"jcmd failed: {histogram.stdout}")
        return int(histogram.stdout.split()[-1]), len(os.listdir(f"/proc/{pid}/task")), len(tree)


@contextmanager
def started(command, folder, log):
    """Its standard error goes to the log. Leaves no process behind."""
    with open(log, "wb") as errors:
        process = subprocess.Popen(
            command,
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            start_new_session=True,
        )
    try:
        yield Server(process, log)
    finally:
        for stop in (signal.SIGTERM, signal.SIGKILL):
            with suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(process.pid, stop)
                process.wait(timeout=20)
