"""Calls by name."""

import json
from typing import Any

from ._native import Goal
from ._signatures import SIGNATURES, by_library_name

OPS = {name: signature.native() for name, signature in SIGNATURES.items()}


def apply(op: str, args: tuple[Any, ...], kwargs: dict[str, Any], goal: Goal) -> Any:
    if not isinstance(op, str) or "\0" in op:
        raise TypeError(f"op is {op!r}; it must be the name of an op")
    native = OPS.get(op) or by_library_name(op).native()
    return native.apply((*args, *kwargs.values()), tuple(kwargs), goal)


def call(op: str, /, *args: Any, **kwargs: Any) -> Any:
    """Runs an op by its name. Under a legacy name, all its arguments must be keywords."""
    return apply(op, args, kwargs, Goal.EXECUTE)


def describe_plan(op: str, /, *args: Any, **kwargs: Any) -> dict[str, Any]:
    """What call() would do with these arguments: its kernel, tensors, workspace and any fallback.

    Nothing runs, and no seed is needed.
    """
    return dict(json.loads(apply(op, args, kwargs, Goal.DESCRIBE)))


def explain(op: str, /, *args: Any, **kwargs: Any) -> dict[str, Any]:
    """How a device would run an op or a CANN kernel: its tiling, buffers and load on each core.

    It takes call()'s arguments. `shape` and `dtype` may stand for the inputs. Nothing runs.
    """
    return dict(json.loads(apply(op, args, kwargs, Goal.EXPLAIN)))
