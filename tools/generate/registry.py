"""The op registry as the library describes it, and helpers that every language's writer shares."""

import textwrap
from dataclasses import dataclass
from typing import Any

NOTICE = "Generated from the op registry by `tools/dev python tools/generate`. Do not edit."


@dataclass(frozen=True)
class Tensor:
    name: str
    role: str
    optional: bool
    doc: str

    @property
    def written(self) -> bool:
        return self.role != "input"


@dataclass(frozen=True)
class Attribute:
    name: str
    type: str
    required: bool
    doc: str
    default: bool | int | float | None


@dataclass(frozen=True)
class Op:
    name: str
    doc: str
    family: str
    draws: bool
    positional: list[str]
    key_tensor: str
    dtypes: list[str]
    tensors: list[Tensor]
    attributes: list[Attribute]

    @property
    def type_name(self) -> str:
        return self.name.title().replace("_", "")

    @property
    def dtype_rule(self) -> str:
        return f"`{self.key_tensor}` may be {', '.join(self.dtypes)}."


def read_ops(described: list[dict[str, Any]]) -> list[Op]:
    def build(kind: Any, fields: dict[str, Any]) -> Any:
        return kind(**{name: fields[name] for name in kind.__dataclass_fields__})

    return [
        build(
            Op,
            op
            | {
                "tensors": [build(Tensor, tensor) for tensor in op["tensors"]],
                "attributes": [build(Attribute, attribute) for attribute in op["attributes"]],
            },
        )
        for op in described
    ]


def comment(text: str, prefix: str, width: int = 100) -> str:
    """`text` wrapped behind `prefix`, keeping its own line breaks."""
    lines = [
        line
        for paragraph in text.split("\n")
        for line in textwrap.wrap(paragraph, width - len(prefix), break_on_hyphens=False) or [""]
    ]
    return "\n".join((prefix + line).rstrip() for line in lines)
