"""The places where a model answers. `base.py` has the interface, and `Client._open_backend` chooses among them."""
