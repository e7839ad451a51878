"""Training on several devices and nodes, under DeepSpeed. Start at `launch.py`, which runs `rank.py` on each."""
