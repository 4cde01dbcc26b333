"""Fails if a PTX file has float arithmetic whose bits could differ from a CPU's."""

import re
import sys
from pathlib import Path

INSTRUCTION = re.compile(r"^\s*(?:@!?%\w+\s+)?([a-z]\w*(?:\.\w+)+)\s", re.MULTILINE)
ARITHMETIC = {"add", "sub", "mul", "mad", "fma", "div", "rcp", "sqrt"}


def is_inexact(instruction):
    """Without .rn, the assembler may fuse a product with a sum."""
    name, *modifiers = instruction.split(".")
    if {"approx", "full", "ftz"} & set(modifiers):
        return True
    return name in ARITHMETIC and modifiers[-1] in ("f32", "f64") and "rn" not in modifiers


def main():
    assert all(map(is_inexact, ["mul.f32", "sqrt.approx.f32", "div.full.f32", "add.rn.ftz.f32"]))
    for path in sys.argv[1:]:
        found = set(INSTRUCTION.findall(Path(path).read_text()))
        if not {"mul.rn.f32", "mul.rn.f64"} & found:
            sys.exit(f"{path} has no rounded product, so it was compiled with contraction")
        if inexact := sorted(filter(is_inexact, found)):
            sys.exit(f"{path} has {', '.join(inexact)}")


if __name__ == "__main__":
    main()
