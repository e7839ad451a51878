"""Training on several devices and nodes, under DeepSpeed. Start at `launch.py`, which runs `train/rank.py` on each."""
