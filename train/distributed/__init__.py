"""Training on several devices and nodes, under DeepSpeed."""
