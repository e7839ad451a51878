"""The shape of a written policy: `blocks` or `tables`, then `sections`, `wrapping` and `outline`."""
