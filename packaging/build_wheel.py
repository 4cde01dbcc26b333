"""Builds a wheel that needs nothing of its host but glibc.

Run `tools/dev exec python packaging/build_wheel.py`. Unknown options go to `pip wheel`.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GLIBC = re.compile(r"(ld-linux.*|lib(c|m|mvec|dl|rt|pthread|util))\.so")


def run(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def bundle_libraries(tree: Path) -> None:
    """Gives the extension private copies of all its libraries.

    auditwheel would leave libstdc++ to the host, whose own may be too old for oneDNN.
    """
    (extension,) = tree.glob("oplane/_native*.so")
    needed = re.findall(r"(\S+) => (.+?)(?: \(0x|$)", run("ldd", extension), re.MULTILINE)
    sources = {name: path for name, path in needed if not GLIBC.match(name)}
    private = {name: name.replace(".so", "-oplane.so", 1) for name in sources}
    directory = tree / "oplane.libs"
    directory.mkdir()
    renames = [word for pair in private.items() for word in ("--replace-needed", *pair)]

    def redirect(binary: Path, search_path: str) -> None:
        run("patchelf", *renames, binary)
        run("patchelf", "--force-rpath", "--set-rpath", search_path, binary)

    for name, source in sources.items():
        copy = Path(shutil.copyfile(source, directory / private[name]))
        run("strip", "--strip-unneeded", copy)
        run("patchelf", "--set-soname", copy.name, copy)
        redirect(copy, "$ORIGIN")
    redirect(extension, f"$ORIGIN/../{directory.name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", default=ROOT, help="a checkout or a git URL")
    parser.add_argument("--python", default=sys.executable, help="the Python to build for")
    parser.add_argument("--out", type=Path, default=ROOT / "dist")
    args, pip_options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        run(args.python, "-m", "pip", "wheel", "--no-deps", "-w", work, *pip_options, args.source)
        (wheel,) = work.glob("*.whl")
        run(sys.executable, "-m", "wheel", "unpack", "--dest", work / "unpacked", wheel)
        (tree,) = (work / "unpacked").iterdir()
        bundle_libraries(tree)
        run(sys.executable, "-m", "wheel", "pack", "--dest-dir", work, tree)
        # With nothing left to bundle, this finds the oldest glibc that serves and tags the wheel.
        run("auditwheel", "repair", "--wheel-dir", args.out, wheel)


if __name__ == "__main__":
    main()
