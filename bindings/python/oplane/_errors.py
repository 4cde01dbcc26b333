"""What a call raises besides TypeError, ValueError and MemoryError, and what it warns of."""


class UnsupportedError(ValueError):
    """A sound call that this recipe, device or build cannot serve."""


class DeviceError(RuntimeError):
    """The device is missing or has failed."""


class FallbackWarning(UserWarning):
    """A chip model left an op to the CPU. The message names the op and says why."""
