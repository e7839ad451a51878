"""From labelled rows to packs of tokens."""
