"""One built-in function for each op, and one method for each that draws. _ops.pyi types them."""

from collections.abc import Callable
from typing import Any

from . import _native
from ._calls import OPS
from ._signatures import SIGNATURES, Signature


class DrawingOps(_native.Generator):
    """The ops that draw, as methods of a generator."""


def _bind(signature: Signature, method: bool) -> Callable[..., Any]:
    # `help` and `inspect` read a built-in function's signature from the head of its docstring.
    head = f"{signature.name}({signature.parameter_list(method=method)})\n--\n\n"
    return OPS[signature.name].function(head + signature.docstring(method=method), method)


__all__ = list(SIGNATURES)

for _signature in SIGNATURES.values():
    globals()[_signature.name] = _bind(_signature, method=False)
    if _signature.draws:
        setattr(DrawingOps, _signature.name, _bind(_signature, method=True))
