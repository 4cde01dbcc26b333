"""Fails if the library's C interface breaks the committed baseline.

To accept the present interface, build, then run
`tools/dev exec python packaging/abi/check.py --refresh`.

libabigail needs debug information, which the library is built without. So a probe is compiled from
the public headers. It has one variable for each function that the library exports, each constant
and each struct field, whose type holds all that a caller depends on.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BASELINE = HERE / "baseline.xml"
SKIPPED = 77


def run(*command: str | Path, stdin: str | None = None) -> str:
    return subprocess.check_output(command, input=stdin, text=True)


def probe_source(library: Path, include: Path) -> str:
    headers = sorted(include.glob("oplane/*.h"))
    code = re.sub(r"/\*.*?\*/", "", "".join(h.read_text() for h in headers), flags=re.DOTALL)
    lines = [f'#include "{header}"' for header in headers]
    for name in run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).split():
        lines.append(f"__typeof__({name})* call_{name};")
    for name in re.findall(r"\b(OPL_\w+) = \d", code):
        lines.append(f"char value_{name}[{name} + 1];")
    for struct, body in re.findall(r"typedef struct (\w+) \{(.*?)\} \1;", code, re.DOTALL):
        if "struct_size" not in body:
            continue  # It may not change at all, which the functions that take it show.
        for field in filter(str.strip, body.split(";")):
            name = re.findall(r"\(\*(\w+)\)|(\w+)(?:\[\w+\])?$", field)[0]
            name = name[0] or name[1]
            kind = f"__typeof__((({struct}*)0)->{name})"
            lines.append(f"{kind} at_{struct}_{name}[offsetof({struct}, {name}) + 1];")
    return "\n".join(lines) + "\n"


def build_probe(library: Path, include: Path, probe: Path) -> None:
    soname = re.findall(r"soname: \[(.*)\]", run("readelf", "--dynamic", library))[0]
    flags = ["-gdwarf-4", "-shared", "-fPIC", "-nostdlib", f"-Wl,-soname,{soname}", f"-I{include}"]
    run("gcc", *flags, "-xc", "-", "-o", probe, stdin=probe_source(library, include))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--refresh", action="store_true", help="rewrite the baseline")
    parser.add_argument("--library", type=Path, default=ROOT / "build/lib/liboplane.so")
    parser.add_argument("--include", type=Path, default=ROOT / "include")
    args = parser.parse_args()
    if shutil.which("abidiff") is None:
        print("abidiff is missing. Debian has it in abigail-tools.")
        return SKIPPED
    with tempfile.TemporaryDirectory() as directory:
        probe = Path(directory) / "probe.so"
        build_probe(args.library, args.include.resolve(), probe)
        if args.refresh:
            terse = ["--no-corpus-path", "--no-comp-dir-path", "--no-show-locs"]
            BASELINE.write_text(run("abidw", *terse, "--type-id-style", "hash", probe))
            return 0
        rules = ["--no-added-syms", "--no-default-suppression", "--suppr", HERE / "sized.ini"]
        return min(subprocess.run(["abidiff", *rules, BASELINE, probe], check=False).returncode, 1)


if __name__ == "__main__":
    sys.exit(main())
