"""What a job spends. Start at `ledgers.py`; `forecast.py` has estimates, and `admission.py` keeps work under a cap."""
