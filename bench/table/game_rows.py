"""Published LÖVE games: on LÖVE and on Coinop, and in plain play and in a recorded run."""
import shutil
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path

from lua_rows import on_both
from measuring import BENCH, NO_RASTERISING, Comparison, Failure, Options, at_least, at_most, print_heading, print_row
from recorded_rows import recorded_and_plain

# Each script is named after its game's repository. docs/benchmarks.md gives the commits.
SCRIPTS = {path.stem: path for path in sorted((BENCH / "games").glob("*.txt"))}
FRAMES = 1200
FLOOR, MEAN_FLOOR, RECORDED_CEILING = 1.2, 2.5, 1.5


def wrap(game: Path, copy: Path) -> None:
    if game.is_dir():
        shutil.copytree(game, copy, ignore=shutil.ignore_patterns(".git"))
    elif game.exists():
        shutil.unpack_archive(game, copy, "zip")
    else:
        raise Failure(f"there is no {game}")
    if not (copy / "main.lua").is_file():
        raise Failure(f"{game} has no main.lua")
    (copy / "main.lua").rename(copy / "wrapped_main.lua")
    shutil.copy(BENCH / "wrapper.lua", copy / "main.lua")


def for_each_game(options: Options, section: str, print_game: Callable[[str, Path, dict[str, str]], None]) -> None:
    """Passes each game's name, a wrapped copy of it and its variables. A game that fails does not stop the others."""
    games = [[options.checkouts / name, script] for name, script in SCRIPTS.items()
             if options.checkouts and options.wants(section, name)] + options.games
    if not games:
        print_row("None was given: use --checkouts or --game", "", "", "", "")
    failures = []
    for game, *script in games:
        extra = {**NO_RASTERISING, "BENCH_FRAMES": str(FRAMES), **{"BENCH_INPUT": str(path) for path in script}}
        with tempfile.TemporaryDirectory() as folder:
            try:
                wrap(game, Path(folder, game.stem))
                print_game(game.name, Path(folder, game.stem), extra)
            except Failure as failure:
                failures.append(str(failure))
    if failures:
        raise Failure("\n".join(failures))


def against_love(options: Options) -> None:
    print_heading("LÖVE game, CPU cost", "LÖVE, ms", "Coinop, ms", "Ratio", "At least")
    named: dict[str, Comparison] = {}

    def print_game(name: str, copy: Path, extra: dict[str, str]) -> None:
        times = on_both(options.runs, extra, copy)
        has_target = extra.get("BENCH_INPUT") == str(SCRIPTS.get(name))
        print_row(name, times.first, times.second, times.ratio, at_least(FLOOR, times.ratio) if has_target else "")
        if has_target:
            named[name] = times

    for_each_game(options, "games", print_game)
    if len(named) == len(SCRIPTS):
        mean = statistics.geometric_mean(times.ratio for times in named.values())
        print_row(f"Geometric mean of the first {len(named)}", "", "", mean, at_least(MEAN_FLOOR, mean))


def recorded(options: Options) -> None:
    print_heading("LÖVE game, at 60 frames a second", "Plain, ms", "Recorded, ms", "Ratio", "At most")

    def print_game(name: str, copy: Path, extra: dict[str, str]) -> None:
        times = recorded_and_plain(options.runs, {**extra, "BENCH_PACED": "1"}, copy)
        print_row(name, times.second, times.first, times.ratio, at_most(RECORDED_CEILING, times.ratio))

    for_each_game(options, "recorded", print_game)
