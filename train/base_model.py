"""The model that training starts from: a plain causal LM, or a trained guard that is to be hardened."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from ..core.errors import InputError
from ..core.folders import MANIFEST
from ..data.sources.hub import as_hub_id, fetch, fetch_file
from ..guard.folder import BUNDLED, GuardManifest
from ..guard.load import resolve_guard

_MODEL_FILES = ["*.json", "*.txt", "*.model", "*.jinja", "model*.safetensors"]


@dataclass(frozen=True)
class BaseModelSource:
    model: str
    """A Hub id, or a folder's absolute path, so that the guard loads from any working directory."""
    guard: Path | None = None
    manifest: GuardManifest | None = None

    @classmethod
    def resolve(cls, spec: str, *, for_head: bool = False) -> Self:
        """A head is improved by fitting, and any other guard by fine-tuning. Neither can take the other's place."""
        name = spec.removeprefix("hf:")
        folder = Path(resolve_guard(name)) if name == BUNDLED else Path(name).expanduser().resolve()
        if for_head and as_hub_id(name) and _is_published_head(name):
            folder = fetch(name, "model")
        if not GuardManifest.describes(folder):
            return cls(str(folder) if folder.is_dir() else name)
        manifest = GuardManifest.read(Path(resolve_guard(folder)))
        if for_head != (manifest.weights == "head"):
            fix = "Give --base a model, or choose another --size." if for_head else "Improve it with --size cpu."
            raise InputError(f"{name} is {'not ' * for_head}a head on a frozen model. {fix}")
        return cls(str(folder) if manifest.weights == "whole" else manifest.base, folder, manifest)

    @property
    def adapter(self) -> Path | None:
        return self.guard if self.manifest and self.manifest.weights == "adapter" else None

    def check(self, out: Path, *, full: bool) -> None:
        if out.resolve() in (self.guard, Path(self.model)):
            raise InputError(f"{out} is what training starts from. Give --out another folder.")
        if full and self.adapter:
            raise InputError(f"{self.guard} holds only an adapter. Leave out --full, or start from a --merge guard.")

    def download(self, revision: str | None = None) -> None:
        """Download the model into the Hub's cache, once, where every rank then finds it."""
        from huggingface_hub import snapshot_download

        from ..modeling.loading import explained

        try:
            if not Path(self.model).is_dir():
                with explained(self.model):
                    snapshot_download(self.model, revision=revision, allow_patterns=_MODEL_FILES)
        except InputError as error:
            raise InputError(f"{error} --size tiny trains on a CPU, and --base takes any id or folder.") from error


def _is_published_head(repo: str) -> bool:
    with suppress(InputError):  # It is a plain model then, and loading it says what is wrong.
        if manifest := fetch_file(repo, "model", MANIFEST):
            return GuardManifest.read(manifest.parent).weights == "head"
    return False
