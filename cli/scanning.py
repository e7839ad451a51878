def scan() -> None:
    """Scan."""
