"""Writes every file that follows from the op registry. Run `tools/dev python tools/generate`."""

import argparse
import ctypes
import json
import subprocess
import sys
from pathlib import Path

import c_layer
from registry import read_ops

ROOT = Path(__file__).resolve().parents[2]

WRITERS = {
    "include/oplane/ops.h": c_layer.header,
    "lib/api/ops.cc": c_layer.source,
}


def formatted(path: Path, text: str) -> str:
    command = ["clang-format", f"--assume-filename={path}"]
    return subprocess.check_output(command, input=text, text=True, cwd=ROOT)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a file is out of date")
    args = parser.parse_args()
    described = ctypes.c_char_p()
    ctypes.CDLL(str(ROOT / "build/lib/liboplane.so")).opl_describe_ops(ctypes.byref(described))
    ops = read_ops(json.loads(described.value or b""))
    stale = False
    for name, write in WRITERS.items():
        path = ROOT / name
        text = formatted(path, write(ops))
        if path.exists() and path.read_text() == text:
            continue
        stale = True
        print(f"{name} {'is out of date' if args.check else 'written'}")
        if not args.check:
            path.write_text(text)
    return int(stale and args.check)


if __name__ == "__main__":
    sys.exit(main())
