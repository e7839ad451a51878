"""Cards, made from manifests, and publishing to the Hugging Face Hub. Start at `publishing.py`."""

from .dataset import write_dataset_card
from .publishing import PublishConfig, Published, publish

__all__ = ["PublishConfig", "Published", "publish", "write_dataset_card"]
