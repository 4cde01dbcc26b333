import load_order  # noqa: F401
