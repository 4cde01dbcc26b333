"""The inputs that recorded calls name: simple functions of the row-major index."""

import math

import ml_dtypes  # noqa: F401  (teaches NumPy the name "bfloat16")
import numpy as np


def inputs_of(call):
    made = {}
    for name, spec in call.get("inputs", {}).items():
        i = np.arange(math.prod(spec["shape"])).reshape(spec["shape"])
        values = {
            "ramp": (i % 13 - 6) * 0.375,
            "chances": (i % 9) * 0.125,
            "weights": (i * 7 % 13 + 1) * 0.25,
        }[spec["pattern"]]
        made[name] = np.asarray(values).astype(spec["dtype"])
    return made
