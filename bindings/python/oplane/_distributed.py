"""Fills a torch.distributed DTensor. Each rank makes its own window, and none communicates."""

from typing import Any

from ._calls import apply
from ._native import Goal, Kind
from ._signatures import SIGNATURES


def _local_window(op: str, tensor: Any, coordinate: list[int]) -> tuple[list[int], list[int]]:
    starts, sizes = [0] * tensor.ndim, list(tensor.shape)
    for mesh_axis, placement in enumerate(tensor.placements):
        if placement.is_replicate():
            continue
        if type(placement).__name__ != "Shard":
            raise ValueError(f"{op}: out is placed as {placement!r}; it must be Shard or Replicate")
        axis = placement.dim
        chunk = -(-sizes[axis] // tensor.device_mesh.size(mesh_axis))  # As torch.chunk cuts.
        skipped = min(sizes[axis], chunk * coordinate[mesh_axis])
        starts[axis] += skipped
        sizes[axis] = min(chunk, sizes[axis] - skipped)
    return starts, sizes


def _layout(tensor: Any) -> tuple[Any, ...]:
    return tensor.shape, tensor.device_mesh, tensor.placements


def fill_dtensor(op: str, arguments: dict[str, Any], goal: Goal) -> Any:
    signature = SIGNATURES.get(op)
    parameters = signature.positional + signature.keywords if signature else []
    whole = next((p.name for p in parameters if p.name in ("shape", "full_shape")), None)
    sharded = {name: value for name, value in arguments.items() if hasattr(value, "redistribute")}
    if "out" not in sharded or not any(p.kind is Kind.WINDOW for p in parameters):
        raise TypeError(f"{op}: a DTensor can only be filled, as the out of an op with windows")
    if "window" in arguments:
        raise TypeError(f"{op}: window is given; a DTensor's placements decide it")
    out = sharded["out"]
    for name, tensor in sharded.items():
        if _layout(tensor) != _layout(out):
            raise ValueError(f"{op}: {name} is a DTensor; it must have out's shape and placements")
    shape = arguments.get(whole or "", out.shape)
    if (tuple(shape) if hasattr(shape, "__len__") else (shape,)) != tuple(out.shape):
        raise ValueError(f"{op}: {whole} is {shape}; out has shape {tuple(out.shape)}")

    coordinate = out.device_mesh.get_coordinate()
    if coordinate is None:  # This rank is outside the mesh.
        return out
    local = {name: tensor.detach().to_local() for name, tensor in sharded.items()}
    placed = {"window": _local_window(op, out, coordinate)} | ({whole: out.shape} if whole else {})
    result = apply(op, (), arguments | local | placed, goal)
    if isinstance(result, tuple):
        return tuple(out if part is local["out"] else part for part in result)
    return out if result is local["out"] else result
