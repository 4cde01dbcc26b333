"""The kinds of argument, for annotations."""

from collections.abc import Sequence
from typing import Any, Protocol, SupportsFloat, SupportsIndex, TypeAlias

from . import _native


class Tensor(Protocol):
    """A NumPy array, a PyTorch tensor, or anything else that speaks DLPack."""

    def __dlpack_device__(self) -> tuple[Any, int]: ...


TensorLike: TypeAlias = Tensor | SupportsFloat | Sequence[Any]
Ints: TypeAlias = SupportsIndex | Sequence[SupportsIndex] | Tensor
Floats: TypeAlias = SupportsFloat | Sequence[SupportsFloat] | Tensor
Seed: TypeAlias = Ints | _native.Generator
Window: TypeAlias = tuple[Ints | None, Ints | None]

# These include other libraries' own classes, which cannot be named without depending on them.
DType: TypeAlias = Any  # A name, or a dtype of NumPy, ml_dtypes or a framework.
Device: TypeAlias = Any  # A name, a Context or a torch.device.
Stream: TypeAlias = Any  # A cudaStream_t as an integer, or a framework's stream.
