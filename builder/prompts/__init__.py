"""The prompts for writers and judges, a Jinja template each. `rendering.py` says what a template holds."""
