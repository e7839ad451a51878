"""DeepSpeed's configuration."""

from typing import Any

from ..presets import TrainingRecipe

MAX_GRADIENT_NORM = 1.0
BUCKET = 50_000_000


def deepspeed_config(recipe: TrainingRecipe, ranks: int, passes_per_step: int, dtype: str) -> dict[str, Any]:
    zero: dict[str, Any] = {"stage": recipe.zero, "reduce_bucket_size": BUCKET, "allgather_bucket_size": BUCKET}
    if recipe.zero == 3:
        zero |= {
            "stage3_prefetch_bucket_size": BUCKET,
            # LoRA's matrices are smaller than this, and gathering each for every pass would cost more than it saves.
            "stage3_param_persistence_threshold": 1_000_000,
            "stage3_max_live_parameters": 10 * BUCKET,
            "stage3_max_reuse_distance": 10 * BUCKET,
            "stage3_gather_16bit_weights_on_model_save": True,
        }
    if recipe.offload:
        zero["offload_optimizer"] = {"device": "cpu", "pin_memory": True}
        if recipe.zero == 3:
            zero["offload_param"] = {"device": "cpu", "pin_memory": True}
    return {
        "train_micro_batch_size_per_gpu": 1,
        "gradient_accumulation_steps": passes_per_step,
        "train_batch_size": ranks * passes_per_step,
        "gradient_clipping": MAX_GRADIENT_NORM,
        "bf16": {"enabled": dtype == "bfloat16"},
        "zero_optimization": zero,
        # DeepSpeed's own optimiser would have to be compiled on every node. PyTorch's is fused on a CPU too.
        "zero_force_ds_cpu_optimizer": False,
    }
