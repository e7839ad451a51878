"""Output folders: where they go by default, who may write to one, and the manifest that says what one holds."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import ClassVar, Self

from filelock import FileLock, Timeout
from pydantic import BaseModel, Field

from .errors import InputError
from .files import read_json, validate, write_json

OUTPUT_ROOT = Path("mlbench-out")
MANIFEST = "manifest.json"
# mlbench's own working files. The dot keeps them from `datasets` and from uploads.
WORK = ".mlbench"


class Manifest(BaseModel):
    """What every output folder says about itself. A subclass sets `kind` and adds its own fields."""

    OUTPUT_SUBFOLDER: ClassVar[str]
    """The folder under `OUTPUT_ROOT` in which outputs of this kind go by default."""

    kind: str
    format_version: int = 1
    mlbench_version: str = Field(default_factory=lambda: version("mlbench"))

    @classmethod
    def kind_name(cls) -> str:
        return cls.model_fields["kind"].default

    @classmethod
    def describes(cls, folder: Path) -> bool:
        try:
            fields = read_json(folder / MANIFEST)
        except InputError:
            return False
        return isinstance(fields, dict) and fields.get("kind") == cls.kind_name()

    @classmethod
    def read(cls, folder: Path) -> Self:
        fields = read_json(folder / MANIFEST) if (folder / MANIFEST).is_file() else None
        if not isinstance(fields, dict) or fields.get("kind") != cls.kind_name():
            raise InputError(f"{folder} is not a finished mlbench {cls.kind_name()} folder. Check the path.")
        stored = validate(Manifest, fields, folder / MANIFEST).format_version
        if stored > cls.model_fields["format_version"].default:
            raise InputError(f"{folder} has format version {stored}, from a newer mlbench. Upgrade mlbench.")
        return validate(cls, fields, folder / MANIFEST)

    def write(self, folder: Path) -> None:
        write_json(folder / MANIFEST, self)

    @classmethod
    def default_folder(cls, name: str) -> Path:
        return OUTPUT_ROOT / cls.OUTPUT_SUBFOLDER / name

    @classmethod
    def unused_folder(cls, name: str) -> Path:
        return unused(cls.default_folder(name))

    @classmethod
    def newest_folder(cls) -> Path | None:
        manifests = (OUTPUT_ROOT / cls.OUTPUT_SUBFOLDER).glob(f"*/{MANIFEST}")
        newest = max(manifests, key=lambda path: path.stat().st_mtime_ns, default=None)
        return newest.parent if newest else None

    @classmethod
    def check_folder(cls, folder: Path, *, replace: bool) -> None:
        """Refuse a folder that holds something else, or a finished result unless it may be replaced."""
        kind = cls.kind_name()
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder} is a file. Give --out a folder.")
        ours = cls.describes(folder) or (folder / WORK / kind).exists()
        if not ours and folder.exists() and any(entry.name != WORK for entry in folder.iterdir()):
            raise InputError(f"{folder} holds something that is not an mlbench {kind}. Give --out a new folder.")
        if not replace and (folder / MANIFEST).exists():
            raise InputError(f"{folder} already holds a finished {kind}. Choose another --out, or add --overwrite.")

    @classmethod
    @contextmanager
    def claim(cls, folder: Path, *, replace: bool) -> Iterator[None]:
        """Lock `folder` for this process. The operating system frees the lock if the process is killed."""
        cls.check_folder(folder, replace=replace)
        with locked(folder / WORK / "lock", folder):
            (folder / WORK / cls.kind_name()).touch()
            yield


def unused(folder: Path) -> Path:
    """The folder, with a number added if a finished one is there already, so that no default replaces a result."""
    candidate, number = folder, 1
    while (candidate / MANIFEST).exists():
        number += 1
        candidate = folder.with_name(f"{folder.name}-{number}")
    return candidate


@contextmanager
def locked(lock_file: Path, guarded: Path) -> Iterator[None]:
    try:
        lock_file.parent.mkdir(parents=True, exist_ok=True)
        held = FileLock(lock_file).acquire(blocking=False)
    except Timeout as error:
        raise InputError(f"Another mlbench is writing to {guarded}. Wait for it, or choose another --out.") from error
    except OSError as error:
        raise InputError(f"Cannot write to {guarded}: {error.strerror}. Choose another --out.") from error
    with held:
        yield
