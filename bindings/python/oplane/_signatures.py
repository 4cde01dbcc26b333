"""Lays out each op's Python signature from the library's registry.

The functions themselves, their stubs and the reference manual all come from here.
"""

import json
import keyword
from dataclasses import dataclass, replace
from typing import Any

from . import _native
from ._native import Hint, Kind


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Kind
    annotation: str
    doc: str
    default: str | None = "None"  # As source text. None if the parameter is required.
    hint: Hint = Hint.NONE
    slot: int = -1

    @property
    def keyword(self) -> str:
        if self.kind is Kind.RETURN_FLAG:
            return f"return_{self.name}"
        return f"{self.name}_" if keyword.iskeyword(self.name) else self.name


STATE = [
    Parameter("seed", Kind.SEED, "Seed", "An integer, a pair, a Generator or a CUDA tensor."),
    Parameter("offset", Kind.OFFSET, "Ints", "Selects one of the seed's streams.", "0"),
    Parameter("seeds", Kind.SEEDS, "Ints", "In place of seed: one seed per row."),
    Parameter("key", Kind.KEY, "Ints", "In place of seed: the engine's 64-bit key."),
    Parameter("counter", Kind.COUNTER, "Ints", "With key: the engine's first 128-bit counter."),
]
WINDOW = Parameter("window", Kind.WINDOW, "Window", "(starts, sizes) of the part to make.")
PLACE = [
    Parameter("device", Kind.DEVICE, "Device", "Defaults to the tensors' device, else the CPU."),
    Parameter("stream", Kind.STREAM, "Stream", "On CUDA. Defaults to the tensors' current one."),
]

_ANNOTATIONS = {
    "bool": "bool",
    "int": "SupportsIndex",
    "float": "SupportsFloat",
    "dtype": "DType",
    "string": "str",
    "ints": "Ints",
    "floats": "Floats",
}
_HINTS = {"float": Hint.FLOATS, "floats": Hint.FLOATS, "dtype": Hint.DTYPE}


def _attribute(spec: dict[str, Any]) -> Parameter:
    kind, default = spec["type"], spec["default"]
    text = repr(float(default) if kind == "float" and default is not None else default)
    return Parameter(
        spec["name"],
        Kind.ATTRIBUTE,
        _ANNOTATIONS[kind],
        spec["doc"],
        None if spec["required"] else text,
        _HINTS.get(kind, Hint.NONE),
    )


def _parameters(op: dict[str, Any]) -> dict[str, Parameter]:
    found = {spec["name"]: _attribute(spec) for spec in op["attributes"]}
    for slot, spec in enumerate(op["tensors"]):
        name, role, doc = spec["name"], spec["role"], spec["doc"]
        if name in found:
            found[name] = replace(
                found[name],
                kind=Kind.TENSOR_OR_ATTRIBUTE,
                annotation=f"{found[name].annotation} | TensorLike",
                doc=f"{found[name].doc} It may be a tensor.",
                slot=slot,
            )
            continue
        annotation = "TensorLike" if role == "input" else "Tensor"
        default = "None" if spec["optional"] or role == "output" else None
        found[name] = Parameter(name, Kind.TENSOR, annotation, doc, default, slot=slot)
        if spec["optional"] and role == "output":
            doc = f"Whether to return {name} too."
            flag = Parameter(name, Kind.RETURN_FLAG, "bool", doc, "False", slot=slot)
            found[flag.keyword] = flag
    if "window_start" in found and "window_size" in found:
        del found["window_start"], found["window_size"]
        found["window"] = WINDOW
    return found


@dataclass(frozen=True)
class Signature:
    name: str
    doc: str
    positional: list[Parameter]
    keywords: list[Parameter]
    tensors: list[dict[str, Any]]
    key_slot: int
    draws: bool

    @staticmethod
    def of(op: dict[str, Any]) -> "Signature":
        found = _parameters(op)
        positional = [found.pop(name) for name in op["positional"]]
        keywords = [*(STATE if op["draws"] else []), *found.values(), *PLACE]
        key_slot = [tensor["name"] for tensor in op["tensors"]].index(op["key_tensor"])
        return Signature(
            op["name"], op["doc"], positional, keywords, op["tensors"], key_slot, op["draws"]
        )

    def native(self) -> _native.Op:
        parameters = [
            (p.keyword, p.name, p.kind, p.hint, p.slot) for p in self.positional + self.keywords
        ]
        slots = [(t["name"], t["role"] != "input", t["role"] == "output") for t in self.tensors]
        return _native.Op(
            self.name, parameters, len(self.positional), slots, self.key_slot, self.draws
        )

    def _keywords(self, method: bool) -> list[Parameter]:
        return [p for p in self.keywords if not (method and p.kind in _STATE_KINDS)]

    def parameter_list(self, *, method: bool = False, typed: bool = False) -> str:
        def spell(parameter: Parameter, defaulted: bool = True) -> str:
            text = parameter.keyword
            if typed:
                text += f": {parameter.annotation}{' | None' * (parameter.default == 'None')}"
            return f"{text}={parameter.default}" if defaulted and parameter.default else text

        # Python cannot spell a default before a required parameter, though the call allows it.
        required = [i for i, p in enumerate(self.positional) if p.default is None]
        leading = [spell(p, i > max(required, default=-1)) for i, p in enumerate(self.positional)]
        return ", ".join(["self"] * method + leading + ["*", *map(spell, self._keywords(method))])

    def docstring(self, *, method: bool = False) -> str:
        lines = [f"{p.keyword}: {p.doc}" for p in self.positional + self._keywords(method)]
        return "\n".join([self.doc, "", *lines])


_STATE_KINDS = {parameter.kind for parameter in STATE}


def by_library_name(name: str) -> Signature:
    """For a name that only the library can resolve. Its own arguments all come as keywords."""
    return Signature(name, "", [], [*STATE, WINDOW, *PLACE], [], -1, False)


SIGNATURES = {op["name"]: Signature.of(op) for op in json.loads(_native.describe_ops())}
