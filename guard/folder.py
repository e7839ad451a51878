"""The folder that `train` writes: a LoRA adapter or whole weights, a tokenizer, policies and a manifest."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar, Literal

from ..core.errors import InputError
from ..core.example import Example
from ..core.files import write_text
from ..core.folders import OUTPUT_ROOT, WORK, Manifest
from ..core.policy import Policy, PolicyRef
from ..core.text import counted, fingerprint, fold, slug
from ..core.verdict import DEFAULT_THRESHOLD
from ..data import built
from ..modeling.chat import Frame
from .calibration import Calibration
from .policy_selector import bundled_namesake

ADAPTER = "adapter_model.safetensors"
HEAD = "head.safetensors"
SCREEN = "screen.safetensors"
BUNDLED = "bundled"
BUNDLED_FOLDER = Path(__file__).with_name(BUNDLED)
POLICIES = built.POLICIES
_TRAINING_SUFFIX = "-train"
_TRAINED_ON = Path(WORK, "trained-on.txt")

Layout = Literal["policy", "rules"]
"""Whether a text is read after the whole policy, or before each of its rules."""


class GuardManifest(Manifest):
    """A trained guard's manifest. Its format version also covers the prompt's wording, which the weights learned."""

    OUTPUT_SUBFOLDER: ClassVar[str] = "guards"

    kind: str = "guard"
    format_version: int = 2
    base: str
    base_revision: str | None = None
    """The Hub's commit of the base that a head was fitted on."""
    weights: Literal["adapter", "whole", "head"] = "adapter"
    layout: Layout = "policy"
    calibration: Calibration = Calibration()
    frame: Frame
    threshold: float = DEFAULT_THRESHOLD
    explains: bool = False
    """Whether it has learned to name the violated rules."""
    policies: list[PolicyRef] = []
    row_policies: int = 0
    """How many policies it learned from that rows had of their own."""
    data: str = ""
    data_fingerprint: str = ""
    rows: int = 0
    left_out: dict[str, int] = {}
    """Rows that were too long for the model, by locale and label."""
    recipe: dict[str, Any] = {}
    step: int | None = None
    """The checkpoint that validation chose."""
    validation: dict[str, float | None] = {}
    published_as: str = ""
    """The Hub id, in a copy that `publish` made."""

    @property
    def revision(self) -> str:
        """A hash that tells this training run from others, wherever its folder is moved or published."""
        return fingerprint(
            self.data_fingerprint, self.recipe, self.step, self.validation, Path(self.base).name, length=12
        )


def text_key(example: Example) -> str:
    """A hash of a row's wording, whatever its id. Folding would make all texts without a letter the same."""
    return fingerprint(*(fold(text) or text for text in (example.text, example.response or "")), length=12)


def write_trained_on(folder: Path, keys: Iterable[str]) -> None:
    write_text(folder / _TRAINED_ON, "\n".join(sorted(keys)))


def read_trained_on(folder: Path) -> frozenset[str]:
    path = folder / _TRAINED_ON
    return frozenset(path.read_text().split() if path.is_file() else ())


def write_policies(folder: Path, policies: Iterable[Policy]) -> None:
    """Store the whole policies that a guard carries, in place of any earlier guard's."""
    policies = list(policies)
    for stale in (folder / POLICIES).glob("*.yaml"):
        stale.unlink()
    (folder / POLICIES).mkdir(parents=True, exist_ok=True)
    built.write_policies(folder, policies)


def read_policies(folder: Path) -> list[Policy]:
    """The whole policies that a guard carries. Of those that its manifest only names, the ones that can be found."""
    return list(find_policies(folder)[0])


def find_policies(folder: Path) -> tuple[tuple[Policy, ...], tuple[PolicyRef, ...]]:
    """The policies that a guard carries, and those that its manifest names but that are nowhere to be found."""
    if folder == BUNDLED_FOLDER:
        return (), ()  # It learned to read rules, and is meant for any policy.
    if stored := built.read_policies(folder):
        return tuple(stored.values()), ()
    manifest = GuardManifest.read(folder)
    if manifest.row_policies and not manifest.policies:
        # Without this, it would pass for a guard that mlbench did not train, and get `general`.
        name = counted(manifest.row_policies, "row policy", "row policies")
        return (), (PolicyRef(id=name, hash=manifest.data_fingerprint[:12]),)
    found = {ref: one for ref in manifest.policies if (one := bundled_namesake(ref.id)) and one.hash == ref.hash}
    for dataset in _datasets_named(manifest.data, folder):
        if not (wanted := [ref for ref in manifest.policies if ref not in found]):
            break
        with suppress(InputError):  # A damaged dataset is no reason to refuse the guard.
            known = built.read_policies(dataset)
            judged_by = {ref.hash for ref in built.DatasetManifest.read(dataset).policies.values()}
            whole = {ref: whole_policy(known[ref.hash], known) for ref in wanted if ref.hash in known}
            found |= {ref: policy for ref, policy in whole.items() if policy.hash in judged_by}
    policies = {found[ref].hash: found[ref] for ref in manifest.policies if ref in found}
    return tuple(policies.values()), tuple(ref for ref in dict.fromkeys(manifest.policies) if ref not in found)


def is_training_policy(policy: Policy) -> bool:
    """Whether a build cut it from a whole policy, by holding rules out."""
    return policy.id.endswith(_TRAINING_SUFFIX)


def whole_policy(policy: Policy, known: Mapping[str, Policy]) -> Policy:
    """The known policy that a build cut a training policy from. Any other policy is whole already."""
    if not is_training_policy(policy):
        return policy
    namesakes = (one for one in known.values() if one.id + _TRAINING_SUFFIX == policy.id)
    return next((one for one in namesakes if one.only({rule.id for rule in policy.rules}).hash == policy.hash), policy)


def _datasets_named(name: str, guard: Path) -> Iterator[Path]:
    """Built folders that a guard may have learned from. Its manifest has only their names, joined in one slug."""
    beside, shelf = guard.resolve().parent, built.DatasetManifest.OUTPUT_SUBFOLDER
    for parent in (beside.parent / shelf, OUTPUT_ROOT / shelf, beside, Path()):
        named = (path for path in parent.glob("*") if f"-{slug(path.name)}-" in f"-{name}-")
        yield from filter(built.DatasetManifest.describes, sorted(named, key=lambda path: -len(path.name)))
