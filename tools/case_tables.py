#!/usr/bin/env python3
"""Writes src/core/case_tables.hpp from Unicode's simple case mappings, as the C library's locale C.UTF-8 has them."""
import ctypes
import locale
import pathlib
import textwrap
from collections.abc import Callable

HEADER = """\
// Unicode's simple case mappings beyond ASCII. tools/case_tables.py writes this file.
#pragma once

#include <array>

namespace coinop {

// Every `step`th code point from `first` to `last` maps to the one that is `shift` further on.
struct CaseRun {
  int first, last, step, shift;
};

// clang-format off
"""


def table(name: str, convert: Callable[[int], int]) -> str:
    runs: list[list[int]] = []
    for point in range(0x80, 0x110000):
        shift = convert(point) - point
        if shift == 0:
            continue
        first, last, step, last_shift = runs[-1] if runs else (0, 0, 0, 0)
        if shift == last_shift and point - last in ((1, 2) if first == last else (step,)):
            runs[-1] = [first, point, point - last, shift]
        else:
            runs.append([point, point, 1, shift])
    items = " ".join(f"{{0x{first:X},~0x{last:X},~{step},~{shift}}}," for first, last, step, shift in runs)
    lines = textwrap.fill(items, 120, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False)
    return f"inline constexpr std::array<CaseRun, {len(runs)}> {name}{{{{\n{lines.replace('~', ' ')}\n}}}};\n"


locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
library = ctypes.CDLL(None)
tables = table("runs_to_upper", library.towupper) + "\n" + table("runs_to_lower", library.towlower)
target = pathlib.Path(__file__).resolve().parent.parent / "src/core/case_tables.hpp"
target.write_text(HEADER + tables + "// clang-format on\n\n}  // namespace coinop\n")
