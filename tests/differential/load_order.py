"""Lets PyTorch and Paddle share a process, though each brings its own MKL and OpenMP.

Paddle's must bind to themselves before PyTorch's appear, or MKL aborts. PyTorch must load before
the rest of Paddle, or the process hangs at exit.
"""

import ctypes
import importlib
import importlib.util
import os
from pathlib import Path

if paddle := importlib.util.find_spec("paddle"):
    for name in ("libiomp5.so", "libmklml_intel.so"):
        ctypes.CDLL(Path(paddle.origin).parent / "libs" / name, os.RTLD_NOW)
    importlib.import_module("torch")
