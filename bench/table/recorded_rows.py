"""The same Lua on Coinop in plain play and in a recorded run."""
import re
import tempfile
from pathlib import Path

from measuring import (BENCH, BUILD, NO_RASTERISING, Comparison, Options, at_most, compare, last_number, print_heading,
                       print_row)

PATTERNS = re.findall(r"^patterns\.(\w+) =", (BENCH / "patterns/patterns.lua").read_text(), re.MULTILINE)
LITTER = re.findall(r"^function litter\.(\w+)", (BENCH / "large_heap/main.lua").read_text(), re.MULTILINE)


def recorded_and_plain(runs: int, extra: dict[str, str], game: Path, *arguments: str) -> Comparison:
    with tempfile.TemporaryDirectory() as folder:
        def run(*options: str | Path) -> float:
            return last_number([BUILD / "coinop", "run", game, *options, "--", *arguments], extra)

        return compare(runs, lambda: run("--record", Path(folder, "run.rec")), run)


def patterns(options: Options) -> None:
    print_heading("Lua pattern", "Plain, ms", "Recorded, ms", "At most", "Ten times the size, plain", "Recorded")
    for pattern in PATTERNS:
        usual, large = (recorded_and_plain(options.runs, {}, BENCH / "patterns", pattern, scale)
                        for scale in ("1", "10"))
        limit = at_most(round(3 * usual.second + 1, 2), usual.first)
        print_row(pattern, usual.second, usual.first, limit, large.second, large.first)


def garbage(options: Options) -> None:
    print_heading("The slowest frame beside a million tables", "Plain, ms", "Recorded, ms")
    for kind in LITTER:
        slowest = recorded_and_plain(options.runs, NO_RASTERISING, BENCH / "large_heap", kind)
        print_row(kind, slowest.second, slowest.first)
