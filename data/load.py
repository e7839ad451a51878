"""Any data spec to examples."""

import logging
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path

from ..core.errors import InputError
from ..core.example import SPLITS, Example, Split
from ..core.folders import MANIFEST, OUTPUT_ROOT, WORK
from ..core.locales import get_locale
from ..core.policy import Policy
from .built import POLICIES, STARTER, DatasetManifest, read_policies, read_split
from .cells import as_name, is_blank, quoted
from .formats.rows import Row
from .mapping.columns import Columns
from .mapping.files import FileReader, join_files
from .row_policies import read_row_policies
from .sources.hub import as_hub_id, fetch
from .sources.specs import Table, distinct_names, find_tables, joint_name, local_path
from .splits import choose_split, split_name, split_roles
from .traffic import marked_as_traffic

log = logging.getLogger(__name__)

DataSpecs = str | Path | Sequence[str | Path] | None
ChooseSplit = Callable[[Collection[str]], str | None]


@dataclass(frozen=True)
class Data:
    examples: list[Example]
    policies: dict[str, Policy]
    """By hash, all that the data brings: `given_policies` and `row_policies`."""
    name: str
    """A short slug for default output folders."""
    parts: dict[str, list[Example]] = field(default_factory=dict)
    """The same examples by the spec that brought them, in the order given, each under a short name of its own."""
    row_policies: dict[str, Policy] = field(default_factory=dict)
    """By hash, the policies that these rows have of their own: a cross's, or those in a policy column."""

    @property
    def given_policies(self) -> dict[str, Policy]:
        """By hash, the policies that a build was given, and their training policies."""
        return {key: policy for key, policy in self.policies.items() if key not in self.row_policies}


def load_data(
    specs: DataSpecs,
    *,
    columns: Columns = Columns(),  # noqa: B008 (it is frozen)
    split: str | None = None,
    default_split: Split | None = None,
    without: Split | None = None,
    need_labels: bool = True,
) -> Data:
    """Read built folders, folders of split files, Hub datasets and table files; by default, the newest build.

    `split` is the user's choice, `all` included. `default_split` applies only to a source that has several.
    The rows of the split `without` are left out, and a built test file is then never opened.
    """
    specs = [specs] if isinstance(specs, str | Path) else specs or [_newest_build()]
    reader = FileReader(columns, need_labels=need_labels)
    files: dict[Path, list[Example]] = {}
    sizes: list[tuple[str | Path, int]] = []
    stored: list[tuple[Path, list[str]]] = []
    for spec in specs:
        choose = partial(choose_split, str(spec), asked=split, default=default_split)
        path, locales = built_path(spec)
        if folder := _built_folder(path):
            found = dict(_read_built(folder, path, choose, without, need_labels))
            if locales:
                part = "+".join(locales)
                found = {file / part: [row for row in rows if row.lang in locales] for file, rows in found.items()}
            stored.append((folder, locales))
            if columns != Columns(join_groups=columns.join_groups):
                log.warning("%s was built by mlbench, so the column flags do not apply to it.", spec)
        else:
            tables = find_tables(spec, columns.expected)
            its_reader = FileReader(Columns(), need_labels=need_labels) if tables[0].is_mapped else reader
            chosen = _read_tables(tables, choose, without)
            found = {
                file: marked_as_traffic(file, its_reader.examples(spec, file, rows)) for file, rows in chosen if rows
            }
            named = {row.policy.hash for rows in found.values() for row in rows if row.policy}
            if (hub_id := as_hub_id(spec)) and named.difference(reader.policies.written, reader.policies.bundled):
                stored.append((fetch(hub_id[0], "dataset", [MANIFEST, f"{POLICIES}/*"]), []))
        if not any(found.values()):
            if without:
                raise InputError(f"{spec} has no training rows, only {without} ones. Give --data others.")
            raise InputError(f"{spec} has no rows in the split to be read. Choose another with --split, or 'all'.")
        if new := {path.resolve(): examples for path, examples in found.items() if path.resolve() not in files}:
            files |= new
            sizes.append((spec, sum(map(len, new.values()))))
    reader.finish()
    examples = join_files(files, join_groups=columns.join_groups)
    names, rest = distinct_names([spec for spec, _ in sizes]), iter(examples)
    parts = {name: list(islice(rest, size)) for name, (_, size) in zip(names, sizes, strict=True) if size}
    given, of_rows = _stored_policies(stored, examples)
    given = reader.policies.bundled | given
    of_rows |= {key: policy for key, policy in reader.policies.written.items() if key not in given}
    return Data(examples, given | of_rows, joint_name(specs), parts, of_rows)


def built_path(spec: str | Path) -> tuple[Path, list[str]]:
    """Where a spec points, and the locales that it asks for: `starter:de,fr` is a part of the bundled folder."""
    name, _, locales = str(spec).partition(":")
    if isinstance(spec, str) and name.lower() == STARTER.name and not local_path(spec).exists():
        return STARTER, [get_locale(code).code for code in locales.split(",") if code.strip()]
    return local_path(spec), []


def _stored_policies(
    folders: list[tuple[Path, list[str]]], examples: list[Example]
) -> tuple[dict[str, Policy], dict[str, Policy]]:
    """By hash, the policies that the folders' chosen locales were built from, and the others that the examples name."""
    named = {example.policy.hash for example in examples if example.policy}
    given: dict[str, Policy] = {}
    for folder, locales in folders:
        found = read_policies(folder)
        if locales:
            kept = named | {ref.hash for lang, ref in DatasetManifest.read(folder).policies.items() if lang in locales}
            found = {key: policy for key, policy in found.items() if key in kept}
        given |= found
    wanted = named - given.keys()
    stored = (read_row_policies(folder) for folder in dict(folders) if wanted)
    return given, {key: policy for policies in stored for key, policy in policies.items() if key in wanted}


def _newest_build() -> Path:
    folder = DatasetManifest.newest_folder()
    if folder is None:
        raise InputError(f"There is no built dataset under {OUTPUT_ROOT}. Run `mlbench build` first, or give --data.")
    log.info("Using the newest dataset, %s.", folder)
    return folder


def _built_folder(path: Path) -> Path | None:
    """The folder that mlbench wrote, or began to write, if `path` is one or is a split file in one."""
    is_split_file = path.suffix == ".jsonl" and path.stem in SPLITS
    folder = path.parent if is_split_file else path
    return folder if DatasetManifest.describes(folder) or (path / WORK).exists() else None


def _read_built(
    folder: Path, path: Path, choose: ChooseSplit, without: Split | None, need_labels: bool
) -> Iterator[tuple[Path, list[Example]]]:
    manifest = DatasetManifest.read(folder)  # Refuses an unfinished folder, and one from a newer mlbench.
    files = {split: file for split in SPLITS if path in (folder, file := folder / f"{split}.jsonl")}
    # Paraphrased data has the splits that its source had, although the folder has a file for all three.
    wanted = choose([split for split in files if manifest.rows.get(split) or not manifest.source])
    for split, file in files.items():
        # Paraphrased rows that had no split lie in the test file, and are no test rows.
        if wanted in (None, split) and (split != without or manifest.source):
            examples = [example for example in read_split(folder, split) if not without or example.split != without]
            if need_labels and (bare := next((example for example in examples if example.label is None), None)):
                raise InputError(f"{file}: the row {quoted(bare.id)} has no label. Give --data a labelled dataset.")
            yield file, examples


def _read_tables(tables: list[Table], choose: ChooseSplit, without: Split | None) -> Iterator[tuple[Path, list[Row]]]:
    """The rows of the chosen split. Several tables say which is which; a lone one may have a `split` column."""

    def keeps(name: str | None) -> bool:
        return wanted in (None, name) and not (without and roles.get(name or "") == without)

    if len(tables) > 1:
        names = dict.fromkeys(table.split for table in tables if table.split)
        wanted, roles = choose(names), split_roles(names)
        for table in tables:
            if keeps(table.split):
                yield table.path, [_in_split(row, roles.get(table.split or "")) for row in table.rows]
        return
    for table in tables:
        named = [(row, _own_split(row) or table.split or "") for row in table.rows]
        names = dict.fromkeys(name for _, name in named if name)
        wanted, roles = choose(names), split_roles(names)
        yield table.path, [_in_split(row, roles.get(name)) for row, name in named if keeps(name)]


def _own_split(row: Row) -> str | None:
    cell = row.fields.get("split")
    return None if is_blank(cell) else split_name(as_name(cell))


def _in_split(row: Row, split: str | None) -> Row:
    if split:
        row.fields["split"] = split
    return row
