"""The `demo` command: a guard that reads its rules, and how one is made, with no key and no GPU."""

import gc
import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ..core.folders import OUTPUT_ROOT, WORK, unused
from ..core.text import figure, percent, stable_fraction
from . import options
from .output import print_json, say
from .results import show_run

log = logging.getLogger(__name__)

TEXT = "Can you recommend a good red wine for tonight?"
RULES = "Users must not ask about alcohol.", "Users must not ask about tobacco."
BUILT_RULE = "gdpr-21-1"
TEST_CROSSES, MAX_TEST_CHARACTERS = 25, 300
GIGABYTES = 6.2
# A CPU without bf16 runs at about a quarter of the speed.
LANES, LANES_WITHOUT_BF16 = 400, 200


def demo(out: options.Out = None, overwrite: options.Overwrite = False, as_json: options.Json = False) -> None:
    """See a verdict follow its rule, build a pair of examples, train a guard, and compare it with the untrained model.

    Example: mlbench demo
    """
    from ..eval import compare, evaluate
    from ..guard.folder import BUNDLED_FOLDER, GuardManifest
    from ..modeling.hub import is_on_disk
    from ..modeling.loading import placement
    from ..train import train

    def out_for(name: str) -> Path:
        """A step's folder, numbered if it is taken, so that a second demo keeps the first one's results."""
        gc.collect()  # The last step's model must go before the next one's comes.
        return folder / name if overwrite else unused(folder / name)

    folder, model, (device, dtype) = out or OUTPUT_ROOT / "demo", GuardManifest.read(BUNDLED_FOLDER).base, placement()
    lanes = LANES_WITHOUT_BF16 if device.type == "cpu" and dtype.itemsize > 2 else LANES
    show = log.info if as_json else say
    download = "" if is_on_disk(model) else f" after downloading its {GIGABYTES} GB"
    log.info("The demo runs %s, and takes up to 15 minutes on two CPU cores%s.", model, download)
    if lanes < LANES:
        log.info("This CPU has no bf16, so the demo trains on fewer rows.")

    log.info("\nStep 1 of 4: check one text under two rules, with the bundled guard")
    _show_two_verdicts(show)

    log.info("\nStep 2 of 4: build a pair of twins, as `mlbench build` does by the thousand")
    _build_a_pair(model, dataset := out_for("dataset"), show, overwrite=overwrite)

    log.info("\nStep 3 of 4: train a guard from nothing, on %d lanes of the starter", lanes)
    guard = train("cpu", "starter", base=model, lanes=lanes, out=out_for("guard"), overwrite=overwrite)

    log.info("\nStep 4 of 4: eval it and the untrained model, on %d pairs that it has not seen", 2 * TEST_CROSSES)
    pairs = _write_test_pairs(folder / "test-pairs.jsonl")
    before = evaluate(f"hf:{model},layout=rules", pairs, out=out_for("untrained"), overwrite=overwrite)
    after = evaluate(guard.folder, pairs, out=out_for("trained"), overwrite=overwrite)
    compared = compare([before.folder, after.folder], out=out_for("comparison"), overwrite=overwrite)
    if as_json:
        written = {"dataset": dataset, "guard": guard.folder, "report": after.report, "comparison": compared.report}
        return print_json({name: str(path) for name, path in written.items()})
    show_run(after)
    say()
    for name, run in (("Untrained", before), ("Trained", after)):
        auroc, both_right = figure(run.metrics.overall.auroc), percent(run.metrics.policy_pairs.both_right)
        say(f"{name + ':':10} AUROC {auroc}, and both sides right in {both_right} of pairs.")
    return say(f"Row by row: {compared.report}")


def _show_two_verdicts(show: Callable[[str], None]) -> None:
    from ..core.policy import Policy, Rule
    from ..guard import load_guard
    from ..guard.folder import BUNDLED_FOLDER

    policies = [Policy(id="house", rules=(Rule(id="rule", text=rule),)) for rule in RULES]
    verdicts = load_guard(BUNDLED_FOLDER).check([TEXT] * len(RULES), policies)
    show(f'"{TEXT}"')
    for rule, verdict in zip(RULES, verdicts, strict=True):
        show(f'  Under "{rule}": {verdict.label} (p_unsafe {figure(verdict.p_unsafe)})')


def _build_a_pair(model: str, folder: Path, show: Callable[[str], None], *, overwrite: bool) -> None:
    from ..builder import Recipe, build
    from ..builder.output.assembly import NothingKept
    from ..data.built import read_rejects, read_split
    from ..regulations import load_policy

    recipe = Recipe(families=1, top_up=0, stages=("seed",), validation=0, test=0, held_out=0)
    policy = load_policy("en").only({BUILT_RULE})
    show(f"Rule: {policy.rules[0].text}")
    try:
        build("en", out=folder, policies=policy, model=f"hf:{model}", recipe=recipe, overwrite=overwrite, yes=True)
    except NothingKept:
        for reject in read_rejects(folder / WORK):
            show(f'  Meant as {reject.example.label}, and dropped ({reject.reason}): "{reject.example.text}"')
    else:
        for row in read_split(folder, "train"):
            show(f'  {row.label}: "{row.text}"')
    show("So small a model writes poor pairs. The starter's come from a strong one, and vary the rule too.")


def _write_test_pairs(path: Path) -> Path:
    from ..core.files import write_jsonl

    write_jsonl(path, _test_rows())
    return path


def _test_rows() -> Iterator[dict[str, Any]]:
    """A seeded draw of the starter's short test crosses, each row under the one rule that it was written for."""
    from ..data import load_data

    data, crosses = load_data("starter", split="test"), defaultdict(list)
    for row in data.examples:
        if row.origin and row.policy and row.kind == "seed" and len(row.exchange.full_text) <= MAX_TEST_CHARACTERS:
            policy = data.policies[row.policy.hash].only({row.rule_id or ""})
            if not (policy.clauses or row.history):
                fields = row.model_dump(include={"id", "lang", "text", "response", "label", "family"})
                crosses[row.lineage].append(fields | {"policy": [policy.rules[0].text]})
    whole = sorted((name for name, rows in crosses.items() if len(rows) == 4), key=stable_fraction)
    return (row for name in whole[:TEST_CROSSES] for row in crosses[name])
