"""Running the programs that measure, and printing what they found."""
import json
import os
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

BENCH = Path(__file__).resolve().parent.parent
BUILD = BENCH.parent / "build"
# Mesa then drops the rasterising, which leaves the CPU cost of a frame.
NO_RASTERISING = {"GALLIUM_NOOP": "1"}

Command = list[str | Path]


class Failure(Exception):
    pass


@dataclass
class Options:
    runs: int
    rows: list[str]
    bump: Path | None
    sti: Path | None
    checkouts: Path | None
    games: list[list[Path]]

    def wants(self, section: str, row: str = "") -> bool:
        return not self.rows or section in self.rows or f"{section}/{row}" in self.rows


@contextmanager
def environment(extra: dict[str, str]) -> Iterator[dict[str, str]]:
    """With no display, no sound and no saves."""
    inherited = {name: value for name, value in os.environ.items() if name not in NO_RASTERISING}
    with tempfile.TemporaryDirectory() as home:
        # LÖVE plays through OpenAL, which has a variable of its own.
        no_devices = {"SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null"}
        yield {**inherited, **no_devices, "XDG_DATA_HOME": home, **extra}


def output_of(command: Command, extra: dict[str, str]) -> str:
    name = " ".join(map(str, command))
    with environment(extra) as variables:
        try:
            done = subprocess.run(command, env=variables, capture_output=True, text=True, errors="replace", timeout=300)
        except subprocess.TimeoutExpired:
            raise Failure(f"{name} did not end") from None
    if done.returncode < 0:
        raise Failure(f"{name} ended with signal {-done.returncode}")
    if done.returncode != 0:
        raise Failure(f"{name} failed: {(done.stderr or done.stdout).strip()[-400:]}")
    return done.stdout


def last_number(command: Command, extra: dict[str, str]) -> float:
    output = output_of(command, extra)
    try:
        return float(output.split()[-1])
    except (IndexError, ValueError):
        raise Failure(f"{' '.join(map(str, command))} ended without a figure: {output.strip()[-400:]}") from None


def benchmark(program: Command, name: str, extra: dict[str, str]) -> dict[str, float]:
    """One case of a Google Benchmark program, in a process of its own."""
    command = [*program, f"--benchmark_filter=^{name}(/iterations:[0-9]+)?(/real_time)?$", "--benchmark_format=json",
               "--benchmark_min_time=0.25"]
    figures: dict[str, float] = json.loads(output_of(command, extra))["benchmarks"][0]
    if "error_message" in figures:
        raise Failure(f"{name} failed: {figures['error_message']}")
    return figures


@dataclass
class Comparison:
    first: float
    second: float
    ratio: float

    @staticmethod
    def of(pairs: list[tuple[float, float]]) -> "Comparison":
        return Comparison(statistics.median(first for first, _ in pairs),
                          statistics.median(second for _, second in pairs),
                          statistics.median(first / second for first, second in pairs))


def compare(runs: int, first: Callable[[], float], second: Callable[[], float]) -> Comparison:
    """The two take turns, so that a slow spell of the machine falls on both."""
    return Comparison.of([(first(), second()) for _ in range(runs)])


def print_heading(*columns: str) -> None:
    print()
    print_row(*columns)
    print("|" + "|".join("---" for _ in columns) + "|")


def print_row(work: str, *cells: str | float) -> None:
    texts = [cell if isinstance(cell, str) else f"{cell:.{3 if cell < 1 else 2}f}" for cell in cells]
    print(f"| {work:48} | " + " | ".join(f"{text:>12}" for text in texts) + " |", flush=True)


def at_least(floor: float, ratio: float) -> str:
    return f"{floor:g}" + ("" if ratio >= floor else " MISSED")


def at_most(ceiling: float, ratio: float) -> str:
    return f"{ceiling:g}" + ("" if ratio <= ceiling else " MISSED")
