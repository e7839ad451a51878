"""The labelled texts of a written policy: `finding` their runs, reading their `lines`, and `pairing` with labels."""
