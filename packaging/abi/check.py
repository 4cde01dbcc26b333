"""Fails if the library's C interface breaks the committed baseline.

To accept the present interface, build, then run
`tools/dev exec python packaging/abi/check.py --refresh`.

libabigail needs debug information, which the library is built without. So a probe is compiled from
the public headers. It has one variable for each function that the library exports, each constant
and each field of a struct that may grow, whose type holds all that a caller depends on.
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

# These may grow at the end. A tensor descriptor and a random state may not, for the library writes
# whole ones into the caller's memory.
GROWING_STRUCT = re.compile(
    r"typedef struct (opl_(?:\w+_attributes|context_options|executor)) \{(.*?)\} \1;", re.DOTALL
)


def run(*command: str | Path, stdin: str | None = None) -> str:
    return subprocess.check_output(command, input=stdin, text=True)


def open_to_growth(struct: re.Match[str]) -> str:
    """Makes a struct opaque to the functions that take it, and probes its fields one by one."""
    name, body = struct[1], struct[2]
    lines = [f"typedef struct {name} {name}; struct fields_of_{name} {{{body}}};"]
    for declaration in filter(str.strip, body.split(";")):
        field = "".join(re.findall(r"\(\*(\w+)\)|(\w+)$", declaration)[0])
        kind = f"__typeof__(((struct fields_of_{name}*)0)->{field})"
        lines.append(
            f"{kind} at_{name}_{field}[__builtin_offsetof(struct fields_of_{name}, {field}) + 1];"
        )
    return "\n".join(lines)


def probe_source(library: Path, include: Path) -> str:
    includes = "".join(f'#include "{header}"\n' for header in sorted(include.glob("oplane/*.h")))
    code = run("gcc", "-E", "-P", "-std=c99", f"-I{include}", "-xc", "-", stdin=includes)
    exports = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).split()
    constants = re.findall(r"\b(OPL_\w+) = \d", code)
    return "\n".join(
        [
            GROWING_STRUCT.sub(open_to_growth, code),
            *(f"__typeof__({name})* call_{name};" for name in exports),
            *(f"char value_{name}[{name} + 1];" for name in constants),
        ]
    )


def build_probe(library: Path, include: Path, probe: Path) -> None:
    soname = re.findall(r"soname: \[(.*)\]", run("readelf", "--dynamic", library))[0]
    flags = ["-gdwarf-4", "-shared", "-fPIC", "-nostdlib", f"-Wl,-soname,{soname}"]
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
        rules = ["--no-added-syms", "--no-default-suppression"]
        return min(subprocess.run(["abidiff", *rules, BASELINE, probe], check=False).returncode, 1)


if __name__ == "__main__":
    sys.exit(main())
