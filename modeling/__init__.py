"""All that runs a model's weights. It works on token ids, and knows nothing of policies or guards.

Start with `loading.py`, then `lanes.py`, which computes a shared prefix once. `scorers.py` builds on it to read
verdicts, and `decoding.py` to write text. `forward.py` is the pass that training takes.
"""
