"""Feeds each native engine to dieharder. Any arguments are the numbers of its tests."""

import collections
import contextlib
import itertools
import re
import subprocess
import sys

import numpy as np
import oplane

# Those that dieharder rates good and that take seconds. Give -a for all, which takes hours.
QUICK = [0, 1, 3, 4, 8, 9, 10, 11, 12, 13, 15, 16, 100, 101, 202, 205, 206, 208, 209]
WIDTH = 512
oplane.set_num_threads(1)


def chunks(engine, order):
    """Word j of each of WIDTH neighbouring streams in turn, unless the order is sequential."""
    neighbours = np.arange(WIDTH)
    out = np.empty((WIDTH, WIDTH), "uint32")
    for start in itertools.count(0, WIDTH):
        if order == "sequential":
            state = {
                "shape": (2**40, WIDTH),
                "window": ((start, 0), out.shape),
                "seed": 1,
                "out": out,
            }
        else:
            state = {"shape": (WIDTH, 2**40), "window": ((0, start), out.shape), "out": out.T}
            state["seeds"] = neighbours if order == "seeds" else np.ones_like(neighbours)
            state["offset"] = neighbours if order == "offsets" else 0
        oplane.bits(engine=engine, **state)
        yield out.data


def verdicts(test, words):
    """-Y 1 retests a weak result on more samples until it passes or fails."""
    choice = [test] if test == "-a" else ["-d", str(test)]
    command = ["dieharder", "-g", "200", "-k", "2", "-Y", "1", *choice]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as run:
        with contextlib.suppress(BrokenPipeError):
            for chunk in words:
                run.stdin.write(chunk)
        rows = re.findall(r"(\w+)\|.*\| *(PASSED|WEAK|FAILED)", run.stdout.read().decode())
    assert rows, f"dieharder printed no result for {test}"
    return rows


failed = False
for engine, order in itertools.product(
    ["philox", "threefry", "ars"], ["sequential", "seeds", "offsets"]
):
    words = chunks(engine, order)
    results = [row for test in sys.argv[1:] or QUICK for row in verdicts(test, words)]
    failures = [name for name, verdict in results if verdict == "FAILED"]
    print(
        engine,
        order,
        dict(collections.Counter(verdict for _, verdict in results)),
        *failures,
        flush=True,
    )
    failed = failed or bool(failures)
sys.exit(failed)
