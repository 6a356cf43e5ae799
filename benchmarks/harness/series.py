"""Repeated runs of one tool on one subject."""

from dataclasses import dataclass
from statistics import median
from typing import Optional


@dataclass(frozen=True)
class Series:
    measurements: list
    mutants: Optional[int] = None

    @staticmethod
    def of(runs, mutants=None):
        return Series([each.measurement for each in runs], mutants)

    @property
    def seconds(self):
        return median(each.seconds for each in self.measurements)

    @property
    def peak_bytes(self):
        return max(each.peak_bytes for each in self.measurements)

    def time_cell(self):
        times = [each.seconds for each in self.measurements]
        spread = f" ({min(times):.1f} to {max(times):.1f})" if len(times) > 1 else ""
        return f"{self.seconds:.1f}{spread}"

    def memory_cell(self):
        return f"{self.peak_bytes / 2**20:,.0f}"
