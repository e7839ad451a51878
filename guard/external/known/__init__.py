"""Published guards under their makers' prompts. Declare one in `known.yaml`; `guard.py` runs it."""
