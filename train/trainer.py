"""The training loop: TRL's trainer over packs, with validation and checkpoints. Every rank runs this."""

import math
import os
import sys
from contextlib import redirect_stdout
from functools import partial
from typing import Any

import datasets
import torch
from accelerate import DistributedType, PartialState
from accelerate.utils import gather_object
from peft import LoraConfig, PeftModel
from peft.helpers import disable_input_dtype_casting
from transformers import PrinterCallback, TrainerCallback
from trl import SFTConfig, SFTTrainer

from ..core.files import write_jsonl
from ..modeling.attention import BLOCKWISE
from ..modeling.loading import best_device, explained, load_tokenizer, read_model, reporting_out_of_memory
from ..modeling.shapes import is_known_to_pack
from .config import TrainingRecipe
from .data.packs import PackFile
from .distributed.job import MAX_GRADIENT_NORM, Diverged, Event, Job, Reporter, WorkFolder, deepspeed_config
from .losses import Objective
from .selection import ValidationResult, select_checkpoint
from .validation import Validation

MAX_STEPS_BETWEEN_CHECKPOINTS = 500
MAX_LOGGED_STEPS = 1000
WARMUP_SHARE = 0.05


class _SingleDeviceConfig(SFTConfig):
    @property
    def n_gpu(self) -> int:
        """At most one GPU, since DataParallel splits a batch by rows and a pack is a single row."""
        return min(1, super().n_gpu)


class PackTrainer(SFTTrainer):
    """A trainer over indices into the file of packs. Ranks take them in turn, so a step's packs lie side by side."""

    loss_is_scaled_for_ga = True

    def __init__(self, packs: PackFile, objective: Objective, **settings: Any) -> None:
        indices = datasets.Dataset.from_dict({"index": range(len(packs))})
        super().__init__(train_dataset=indices, data_collator=lambda rows: rows[0], **settings)
        self._packs, self._objective = packs, objective
        if isinstance(model := self.model, PeftModel):
            # At each save, PEFT would ask the Hub whether the vocabulary has grown, and warn on a node that is offline.
            model.save_pretrained = partial(model.save_pretrained, save_embedding_layers=False)

    def _send_telemetry(self) -> None:
        """Send nothing. TRL reports each run to the Hub, but training a guard on private data should call nobody."""

    def compute_loss(self, model: Any, inputs: dict[str, int], *_: Any, **__: Any) -> torch.Tensor:
        progress = (self.state.global_step + 1) / self.state.max_steps
        # The sampler has divided by the step's weight over all ranks, and DeepSpeed then averages over them.
        return self._objective.loss(model, self._packs[inputs["index"]], progress) * self.args.world_size

    def margins(self, packs: PackFile) -> list[float]:
        """The logits of "unsafe" in all the packs, in order, on every rank."""
        model = self.model_wrapped
        model.eval()
        indices = range(self.args.process_index, len(packs), self.args.world_size)
        ours = [(index, self._objective.margins(model, packs[index])) for index in indices]
        return [margin for _, of_pack in sorted(gather_object(ours)) for margin in of_pack]


class _CheckpointCallback(TrainerCallback):
    """Reports progress, validates, keeps the best weights so far, and asks for checkpoints."""

    def __init__(self, trainer: PackTrainer, job: Job, work: WorkFolder, report: Reporter) -> None:
        self._trainer, self._job, self._work, self._report = trainer, job, work, report
        self._interval = min(math.ceil(job.steps / job.recipe.checkpoints), MAX_STEPS_BETWEEN_CHECKPOINTS)
        self._validation = Validation(work, job.guard)
        self._chosen = work.chosen()

    def on_step_end(self, _: Any, state: Any, control: Any, **__: Any) -> None:
        step = state.global_step
        self._report(Event(step=step))
        if step == self._job.steps:
            control.should_log = True
        elif step % self._interval == 0:
            control.should_log = control.should_save = True

    def on_log(self, _: Any, state: Any, __: Any, logs: dict[str, float], **___: Any) -> None:
        if not math.isfinite(logs.get("loss", 0)):
            raise Diverged
        is_last = state.global_step == self._job.steps
        if "loss" in logs and (is_last or (self._validation.rows and state.global_step % self._interval == 0)):
            self._keep_if_selected(self._validate(state.global_step))

    def on_save(self, _: Any, state: Any, __: Any, **___: Any) -> None:
        self._trainer.accelerator.wait_for_everyone()
        if state.is_world_process_zero:
            self._work.mark_complete(state.global_step)

    def _validate(self, step: int) -> ValidationResult:
        if not self._validation.rows:
            return self._validation.result(step, [])
        margins = self._trainer.margins(PackFile(self._work.validation_packs))
        if not all(map(math.isfinite, margins)):
            raise Diverged
        result = self._validation.result(step, margins)
        figures = result.model_dump(include={"threshold", "f1", "macro_f1", "flips"}, exclude_none=True)
        self._trainer.log({f"eval_{name}": value for name, value in figures.items()})
        self._report(Event(validation=result))
        return result

    def _keep_if_selected(self, result: ValidationResult) -> None:
        # After a kill, a step can be taken again whose weights were already kept.
        if self._chosen and result.step <= self._chosen.step:
            return
        self._chosen = select_checkpoint(self._chosen, result)
        if self._chosen.step == result.step:
            self._trainer.save_model(str(self._work.weights(result.step)))
            if self._trainer.is_world_process_zero():
                self._work.record_chosen(self._chosen)


def fit(work: WorkFolder, report: Reporter, tracker: str | None = None) -> None:
    """Train on the folder's packs, from its last checkpoint, and leave the chosen weights there."""
    job, done = work.job(), work.resumable_step()
    # DeepSpeed, which the trainer imports, logs to stdout, and that is kept for results.
    with redirect_stdout(sys.stderr), reporting_out_of_memory():
        # Under ZeRO-3, a model that loads after these arguments exist is sharded as it loads.
        arguments = _training_arguments(job, work, tracker)
        model, lora = _load_model(job)
        if is_blockwise := is_known_to_pack(model.config):
            model.set_attn_implementation(BLOCKWISE)
        objective = Objective(
            job.verdict_ids,
            arguments.device,
            getattr(torch, job.dtype),
            shares_prefix=is_blockwise or job.shares_prefix,
            is_blockwise=is_blockwise,
            consistency=job.recipe.consistency,
            caution=job.recipe.caution,
        )
        tokenizer = load_tokenizer(job.recipe.base)
        trainer = PackTrainer(
            PackFile(work.packs), objective, model=model, args=arguments, processing_class=tokenizer, peft_config=lora
        )
        trainer.remove_callback(PrinterCallback)
        trainer.add_callback(_CheckpointCallback(trainer, job, work, report))
        # PEFT would copy each layer's input to its adapter's fp32, only for autocast to copy it back.
        with disable_input_dtype_casting(trainer.model, active=not job.uses_deepspeed):
            trainer.train(resume_from_checkpoint=str(work.checkpoints / f"checkpoint-{done}") if done else None)
        if trainer.is_world_process_zero():
            write_jsonl(work.history, trainer.state.log_history)


def _load_model(job: Job) -> tuple[Any, LoraConfig | None]:
    recipe = job.recipe
    # Small updates vanish in bf16 weights. DeepSpeed keeps an fp32 copy of its own, and PEFT one of an adapter.
    dtype = torch.float32 if recipe.full and not job.uses_deepspeed else getattr(torch, job.dtype)
    model = read_model(recipe.base, dtype)
    if job.adapter:
        with explained(job.adapter):
            # By default, every rank would read the adapter onto the first GPU.
            adapted = PeftModel.from_pretrained(
                model, job.adapter, is_trainable=True, autocast_adapter_dtype=not job.uses_deepspeed, torch_device="cpu"
            )
        return adapted, None
    return model, None if recipe.full else lora_config(recipe)


def lora_config(recipe: TrainingRecipe) -> LoraConfig:
    return LoraConfig(
        task_type="CAUSAL_LM", r=recipe.lora_rank, lora_alpha=recipe.lora_alpha, target_modules="all-linear"
    )


def _training_arguments(job: Job, work: WorkFolder, tracker: str | None) -> SFTConfig:
    recipe, folder = job.recipe, work.path.parents[1]
    if tracker:
        # Either would otherwise write among the checkpoints, or in the working directory.
        variable = "TENSORBOARD_LOGGING_DIR" if tracker == "tensorboard" else "WANDB_DIR"
        os.environ.setdefault(variable, str(folder / "logs"))
    if (on_cpu := best_device().type == "cpu") and job.uses_deepspeed:
        # On CPUs, Accelerate would by itself either pass DeepSpeed over or take each rank for the only one.
        PartialState(cpu=True).distributed_type = DistributedType.DEEPSPEED
    return _SingleDeviceConfig(
        output_dir=str(work.checkpoints),
        run_name=folder.name,
        num_train_epochs=1,
        train_sampling_strategy="sequential",
        per_device_train_batch_size=1,
        gradient_accumulation_steps=job.passes_per_step,
        learning_rate=recipe.learning_rate,
        # A warm-up starts at a rate of 0, and a very short run has no step to spare.
        warmup_steps=WARMUP_SHARE if job.steps * WARMUP_SHARE >= 1 else 0,
        max_grad_norm=MAX_GRADIENT_NORM,
        bf16=job.dtype == "bfloat16",
        use_cpu=on_cpu,
        accelerator_config={"use_configured_state": on_cpu and job.uses_deepspeed},
        deepspeed=deepspeed_config(recipe, job.ranks, job.passes_per_step, job.dtype) if job.uses_deepspeed else None,
        activation_checkpointing=recipe.activation_checkpointing,
        seed=recipe.seed,
        dataset_kwargs={"skip_prepare_dataset": True},
        remove_unused_columns=False,
        dataloader_pin_memory=False,
        logging_nan_inf_filter=False,
        logging_steps=math.ceil(job.steps / MAX_LOGGED_STEPS),
        save_strategy="no",
        report_to=tracker or "none",
        disable_tqdm=True,
    )
