"""The shared library as a host program meets it."""

import os
import subprocess
import sys

LIBRARY = os.environ["OPLANE_LIBRARY"]


def test_only_our_names_are_exported():
    listing = subprocess.check_output(["nm", "-D", "--defined-only", "-j", LIBRARY], text=True)
    assert "opl_normal_plan" in listing.split()
    assert [name for name in listing.split() if not name.startswith("opl_")] == []


def test_loading_and_making_a_context_start_no_thread():
    script = f"""
import ctypes, os
assert ctypes.CDLL({LIBRARY!r}).opl_context_create(None, ctypes.byref(ctypes.c_void_p())) == 0
print(len(os.listdir("/proc/self/task")))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1\n"
