"""Back ends: one class for each kind of place where a model answers."""
