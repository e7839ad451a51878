"""Fine-tuning policy-conditioned guards. Start at `run.py`, which calls each phase in turn.

config -> data -> plan -> preprocessing -> trainer (with losses, validation and selection) -> saving
"""

from .config import PRESETS, TrainingConfig, TrainingRecipe
from .run import Trained, Training, train

__all__ = ["PRESETS", "Trained", "Training", "TrainingConfig", "TrainingRecipe", "train"]
