"""The `demo` command: every step from a policy to a report, at a size that needs no key and no GPU."""

import logging
from pathlib import Path
from typing import NamedTuple

from ..core.folders import OUTPUT_ROOT, unused
from ..core.text import figure
from . import options
from .output import print_json, say
from .results import show_run
from .summaries import show_built

log = logging.getLogger(__name__)

WRITER, WRITER_GIGABYTES = "HuggingFaceTB/SmolLM2-1.7B-Instruct", 3.4
GUARD, GUARD_GIGABYTES = "HuggingFaceTB/SmolLM2-135M-Instruct", 0.3
STARTER = "starter:en"
RULES = "ai-act-5-5", "ai-act-5-6", "gdpr-21-1"
LIMITS = (
    "Expect both near chance, and the trained one perhaps the worse: twins differ in one fact, and a model this small\n"
    "does not learn to notice it in minutes. This shows that the steps work, and what a report tells you.\n"
    "For a useful guard, train --size 1.5b or 7b on a GPU, with rows from a strong writer."
)


class DemoSize(NamedTuple):
    families: int
    epochs: int
    starter_share: float


# A CPU without bf16 runs at about a third of the speed.
USUAL, SMALL = DemoSize(families=6, epochs=2, starter_share=1), DemoSize(families=2, epochs=1, starter_share=0.5)


def demo(out: options.Out = None, overwrite: options.Overwrite = False, as_json: options.Json = False) -> None:
    """Score a tiny model on the starter's English rows, build a few more, train it, and score it again.

    Example: mlbench demo
    """
    from ..builder import Recipe, build
    from ..builder.output.assembly import NothingKept
    from ..eval import compare, evaluate
    from ..modeling.hub import is_on_disk
    from ..modeling.loading import best_device, fast_dtype
    from ..regulations import load_policy
    from ..train import train

    def out_for(name: str) -> Path:
        """A step's folder, numbered if it is taken, so that a second demo keeps the first one's results."""
        return folder / name if overwrite else unused(folder / name)

    folder = out or OUTPUT_ROOT / "demo"
    size = SMALL if best_device().type == "cpu" and fast_dtype(best_device()).itemsize > 2 else USUAL
    models = {GUARD: GUARD_GIGABYTES, WRITER: WRITER_GIGABYTES}
    missing = [f"{model} ({gigabytes} GB)" for model, gigabytes in models.items() if not is_on_disk(model)]
    log.info(
        "The demo scores %s as a guard, has %s write examples for %d rules of EU law, trains the guard, and scores it "
        "again.\nIt downloads %s, and takes about 15 minutes on two CPU cores.",
        *(GUARD, WRITER, len(RULES), " and ".join(missing) or "nothing, as both are on disk"),
    )
    if size is SMALL:
        log.info("This CPU has no bf16, so to keep to that time the demo writes and trains less.")

    log.info("\nStep 1 of 4: eval the untrained model on the starter benchmark's English test rows")
    before = evaluate(f"hf:{GUARD}", STARTER, out=out_for("untrained"), overwrite=overwrite)
    if not as_json:
        show_run(before)

    log.info("\nStep 2 of 4: build")
    recipe = Recipe(families=size.families, top_up=0, stages=("seed",), validation=0, test=0)
    policy = load_policy("en").only(RULES)
    data: list[str | Path] = [STARTER]
    try:
        built = build(
            "en",
            out=folder / "dataset",
            policies=policy,
            model=f"hf:{WRITER}",
            recipe=recipe,
            overwrite=overwrite,
            yes=True,
        )
    except NothingKept:
        # So small a writer loses most of its pairs, and on some hardware it may lose all.
        log.warning("The jury kept none of the writer's pairs, so the guard learns from the starter alone.")
    else:
        data.append(built.folder)
        if not as_json:
            show_built(built)

    log.info("\nStep 3 of 4: train on the starter's English training rows and any just built")
    weights = [size.starter_share, 1][: len(data)]
    guard = train("tiny", data, weights=weights, out=out_for("guard"), epochs=size.epochs, ranks=1, overwrite=overwrite)

    log.info("\nStep 4 of 4: eval the trained guard, and compare")
    after = evaluate(guard.folder, STARTER, out=out_for("trained"), overwrite=overwrite)
    compared = compare([before.folder, after.folder], out=out_for("comparison"), overwrite=overwrite)
    if as_json:
        written = {"dataset": data[-1], "guard": guard.folder, "report": after.report, "comparison": compared.report}
        return print_json({name: str(path) for name, path in written.items()})
    show_run(after)
    untrained, trained = (figure(run.metrics.overall.auroc) for run in (before, after))
    return say(f"\nAUROC is {untrained} untrained and {trained} trained. Row by row: {compared.report}\n{LIMITS}")
