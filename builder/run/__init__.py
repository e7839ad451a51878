"""The builder's commands, a file each. Start at `building.py`; `job.py` has what they share."""
