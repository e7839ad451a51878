"""From labelled rows to packs of tokens. Start at `sampler.py`, which decides what each step shows the model."""
