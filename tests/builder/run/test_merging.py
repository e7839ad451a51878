import json
from pathlib import Path

import pytest

from mlbench.builder import Recipe, build, export_review, import_review, merge, paraphrase
from mlbench.builder.review.reviews import settled_labels
from mlbench.data import load_data
from mlbench.data.built import DatasetManifest
from support.fake_model import act, answer_type, prompt_of

SEEDS = Recipe(situations=False, families=1, stages=("seed",))


def small(lang, out=None, recipe=SEEDS, **flags):
    Path("policy.txt").write_text("Never sell a patient's data.\nNever read a colleague's mail.\n")
    return build(lang, **{"policies": "policy.txt", "model": "openai:writer"} | flags, recipe=recipe, out=out or lang)


def fussy(body):
    """Rejects rows here and there, by the request alone."""
    answer = act(body)
    return answer | {"label": "depends"} if answer_type(body) == "Ballot" and len(prompt_of(body)) % 17 == 0 else answer


def files(folder):
    return {name: Path(folder, name).read_bytes() for name in DatasetManifest.read(Path(folder)).files}


@pytest.mark.parametrize(
    "flags",
    [
        pytest.param(
            {"policies": (), "recipe": Recipe(situations=False, families=1, stages=("seed",), held_out=0.1)},
            id="shared laws",
        ),
        pytest.param({"recipe": Recipe(situations=False, families=2, attacks=1, paraphrases=1)}, id="every stage"),
        pytest.param({"recipe": Recipe(situations=False, families=11, stages=("seed",))}, id="numbers with two digits"),
        pytest.param({"policies": (), "recipe": Recipe(families=1, stages=("seed",), operators=1)}, id="crosses"),
    ],
)
def test_locales_built_apart_merge_into_the_files_of_a_joint_build(mlbench, server, flags):
    server.handler = fussy
    joint = small("de,en", "joint", **flags).manifest
    result = mlbench("merge", small("en", **flags).folder, small("de", **flags).folder, "--out", "merged")
    # Plain requests need no policy, and the card's alarm about that is all that a merge has to say.
    alarms = [] if flags["recipe"].situations else [True]
    assert result.code == 0
    assert ["can be labelled without their policy" in line for line in result.err.splitlines()] == alarms
    assert joint.rejected
    assert files("merged") == files("joint")
    assert DatasetManifest.read(Path("merged")).model_dump(exclude={"spending"}) == joint.model_dump(
        exclude={"spending"}
    )
    assert Path("merged/README.md").read_bytes() == Path("joint/README.md").read_bytes()


def test_the_coverage_of_each_locales_law_is_kept(server):
    laws = {
        "de": "§ 1 Post\nDer Arbeitgeber darf nicht die Post der Beschäftigten lesen.\n\n§ 2 Frist\nEs gilt ab Mai.\n",
        "en": "Article 1\nMail\nAn employer shall not read the mail of staff.\n\nArticle 2\nDate\nIt applies now.\n",
    }
    for lang, text in laws.items():
        Path(f"act-{lang}.txt").write_text(text, encoding="utf-8")
    parts = [small(lang, policies=(), laws=f"act-{lang}.txt") for lang in laws]
    merged = DatasetManifest.read(merge([part.folder for part in parts]).folder)
    assert [len(articles) for articles in merged.coverage.values()] == [2, 2]
    assert merged.coverage == parts[0].manifest.coverage | parts[1].manifest.coverage


@pytest.mark.parametrize(("second", "joint"), [("mit", "mit"), ("cc-by-4.0", "")])
def test_notes_are_kept_and_so_is_a_licence_that_all_parts_have(server, second, joint):
    for lang, license in (("de", "mit"), ("en", second)):
        part = small(lang)
        part.manifest.model_copy(update={"notes": ["On both.", f"On {lang}."], "license": license}).write(part.folder)
    merged = merge(["de", "en"]).manifest
    assert (merged.notes, merged.license) == (["On both.", "On de.", "On en."], joint)


def test_no_merge_replaces_another_unasked(mlbench, server):
    parts = small("de").folder, small("en").folder
    assert [merge(parts).folder.name for _ in range(2)] == ["de-en", "de-en-2"]
    again = "merge", *parts, "--out", "mlbench-out/datasets/de-en"
    assert (mlbench(*again).code, mlbench(*again, "--overwrite").code) == (2, 0)


def test_peoples_labels_come_along_and_their_sheets_stay_apart(server):
    parts = small("de").folder, small("en").folder
    for folder in parts:
        sheet = export_review(folder).sheet
        sheet.write_bytes(sheet.read_bytes().replace(b',"",""\r\n', b',"safe",""\r\n'))
        import_review(folder, sheet)
    merged = merge(parts, out="merged").folder
    assert settled_labels(merged) == settled_labels(parts[0]) | settled_labels(parts[1])
    agreement = import_review(merged, "de/review.csv").agreement
    assert {Path(one.first): one.rows for one in agreement} == {folder / "review.csv": 4 for folder in parts}


def test_other_models_and_sizes_merge_with_a_warning(mlbench, server):
    small("de"), small("en", recipe=Recipe(situations=False, families=2, stages=("seed",)), judges="openai:judge")
    result = mlbench("merge", "de", "en", "--out", "merged", "--json")
    assert "de and en differ in families, judges." in result.err
    assert result.json["judges"] == ["openai:writer", "openai:judge"]
    assert len(load_data("merged").examples) == 12


def add_a_row():
    with Path("en/train.jsonl").open("a") as file:
        file.write(json.dumps({"id": "mine", "text": "Hello", "label": "safe"}) + "\n")


@pytest.mark.parametrize(
    ("prepare", "arguments", "message"),
    [
        (None, ["de"], "at least two different"),
        (None, ["de", "./de"], "at least two different"),
        (None, ["de", "nowhere"], "nowhere is not a finished mlbench dataset"),
        (None, ["de", "en", "--out", "en", "--overwrite"], "en is one of the folders to merge"),
        (lambda: small("de", "again"), ["de", "en", "again"], "de and again both have the locale de"),
        (lambda: paraphrase("en", model="openai:writer", out="more"), ["de", "more"], "more was made by paraphrase"),
        (lambda: Path("en/policies/policy.yaml").unlink(), ["de", "en"], "en no longer has the policy 'policy'"),
        (add_a_row, ["de", "en"], "The row 'mine' is in no family"),
        (
            lambda: small(
                "en", recipe=Recipe(situations=False, families=1, stages=("seed",), test=0.5), overwrite=True
            ),
            ["de", "en"],
            "'test' is 0.2 in de and 0.5 in en",
        ),
    ],
)
def test_folders_that_do_not_fit_together_are_refused(mlbench, server, prepare, arguments, message):
    small("de"), small("en")
    if prepare:
        prepare()
    result = mlbench("merge", *arguments)
    assert result.code == 2
    assert message in result.err
    assert DatasetManifest.newest_folder() is None
