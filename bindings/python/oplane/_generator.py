"""Random states that advance."""

from typing import Any

from . import _native
from ._arguments import random_state, word
from ._context import context_for
from ._ops import DrawingOps
from ._types import Device, Ints


class Generator(DrawingOps):
    """A random state that advances with each draw, as its recipe's framework does.

    Its methods are the ops that draw. Threads may share one. It can be pickled and copied.
    """

    def __init__(
        self,
        seed: Ints | None = None,
        compat: str | None = None,
        *,
        engine: str | None = None,
        device: Device | None = None,
        offset: int = 0,
        key: Ints | None = None,
        counter: Ints | None = None,
    ) -> None:
        state = random_state(seed, offset, None, key, counter)
        super().__init__(state, compat, engine)
        self._place(device)

    def _place(self, device: Device | None) -> None:
        if device is not None and not isinstance(device, _native.Context):
            context_for(device)  # A bad name is refused here, and not at the first draw.
        self._device = device

    @classmethod
    def _made_from(cls, source: tuple[Any, ...], device: Device | None) -> "Generator":
        made = cls.__new__(cls)
        _native.Generator.__init__(made, *source)
        made._place(device)
        return made

    @classmethod
    def restore(cls, saved: bytes, device: Device | None = None) -> "Generator":
        """Makes a generator from what save() returned. Damaged bytes are refused."""
        return cls._made_from((bytes(memoryview(saved)),), device)

    @property
    def device(self) -> Device | None:
        """Where it draws, unless a call says otherwise."""
        return self._device

    def fold_in(self, data: int) -> "Generator":
        """An independent generator derived from this one's state and `data`. This one stays put."""
        return self._made_from((self, word("data", data)), self._device)

    def split(self, count: int = 2) -> list["Generator"]:
        """`count` independent generators. Child j is fold_in(j)."""
        return [self.fold_in(j) for j in range(word("count", count, 32, signed=False))]

    def __reduce__(self) -> tuple[Any, ...]:
        return self.restore, (self.save(), self._device)

    def __repr__(self) -> str:
        return f"<oplane.Generator compat={self.compat!r} engine={self.engine!r}>"
