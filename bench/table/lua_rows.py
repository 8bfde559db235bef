"""The same Lua on LÖVE and on Coinop."""
import os
import re
import statistics
import subprocess
import time
from pathlib import Path

from measuring import (BENCH, BUILD, NO_RASTERISING, Command, Comparison, Failure, Options, at_least, compare,
                       environment, last_number, print_heading, print_row)

SCENES = re.findall(r"^scenes\.(\w+) =", (BENCH / "scenes/scenes.lua").read_text(), re.MULTILINE)
FLOORS = {"sprites": 6, "textures": 15, "tiles": 6, "shapes": 4, "text": 2, "bodies": 1, "mixed": 6}
NO_SLOWER = 0.95  # allowing for noise


def commands(game: Path, *arguments: str) -> tuple[Command, Command]:
    return ["love", game, *arguments], [BUILD / "coinop", "run", game, "--", *arguments]


def on_both(runs: int, extra: dict[str, str], game: Path, *arguments: str) -> Comparison:
    theirs, ours = commands(game, *arguments)
    return compare(runs, lambda: last_number(theirs, extra), lambda: last_number(ours, extra))


def print_scenes(options: Options, section: str, title: str, runs: int, extra: dict[str, str]) -> None:
    print_heading(title, "LÖVE, ms", "Coinop, ms", "Ratio", "At least")
    ratios = []
    for scene in SCENES:
        if options.wants(section, scene):
            times = on_both(runs, extra, BENCH / "scenes", scene)
            floor = FLOORS[scene] if section == "lua" else NO_SLOWER
            print_row(scene, times.first, times.second, times.ratio, at_least(floor, times.ratio))
            ratios.append(times.ratio)
    if len(ratios) > 1:
        print_row("Geometric mean", "", "", statistics.geometric_mean(ratios), "")


def scenes(options: Options) -> None:
    print_scenes(options, "lua", "Lua scene, CPU cost", options.runs, NO_RASTERISING)


def rasterised(options: Options) -> None:
    print_scenes(options, "rasterised", "Lua scene, rasterised", max(1, options.runs // 3), {})


def without_jit(options: Options) -> None:
    print_scenes(options, "no-jit", "Lua scene, CPU cost with the JIT off", max(1, options.runs // 3),
                 {**NO_RASTERISING, "BENCH_JIT": "off"})


def maps(options: Options) -> None:
    print_heading("A map of 512 by 512 tiles", "STI on LÖVE, ms", "The kit, ms", "Ratio", "At least")
    game = BENCH / "maps"
    ours = commands(game)[1]
    # STI has the GPU go through every tile in every frame, which the CPU cost leaves out. So only one row has a target.
    rows: list[tuple[str, dict[str, str], int | None]] = [("Rasterised", {}, 1), ("CPU cost", NO_RASTERISING, None)]
    for work, extra, floor in rows:
        if options.sti is None:
            alone = statistics.median(last_number(ours, extra) for _ in range(options.runs))
            print_row(f"{work}; the peer is missing: use --sti", "", alone, "", "")
            continue
        peer = commands(game, str(options.sti))[0]
        times = compare(options.runs, lambda: last_number(peer, extra), lambda: last_number(ours, extra))
        print_row(work, times.first, times.second, times.ratio, at_least(floor, times.ratio) if floor else "")


def first_frame(command: Command) -> tuple[float, float]:
    """The seconds until it has been shown, and the peak of resident memory in MiB."""
    with environment({}) as variables:
        start = time.perf_counter()
        with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as game:
            shown = b"shown\n" in (game.stdout or [])
            seconds = time.perf_counter() - start
            usage = os.wait4(game.pid, 0)[2]
    if not shown:
        raise Failure(f"{command[0]} showed no frame")
    return seconds, usage.ru_maxrss / 1024


def start(options: Options) -> None:
    print_heading("An empty Lua game, rasterised", "LÖVE", "Coinop", "Ratio", "At least")
    theirs, ours = commands(BENCH / "empty")
    # The first of each fills the caches of files and shaders.
    runs = [(first_frame(theirs), first_frame(ours)) for _ in range(1 + 3 * options.runs)][1:]
    for index, work in enumerate(["Start to first frame, s", "Peak memory, MiB"]):
        found = Comparison.of([(first[index], second[index]) for first, second in runs])
        print_row(work, found.first, found.second, found.ratio, at_least(1, found.ratio))
