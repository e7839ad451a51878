"""Finding the data that a name stands for: a path, the starter, a public benchmark or a Hub id."""
