"""Running a job. Start at `building.py`; `job.py` has what `build`, `paraphrase` and `rules` share."""
