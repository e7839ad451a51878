from pathlib import Path

import pytest

from mlbench.core.policy import Policy
from support.builds import ACTS, read_jsonl, some_policy
from support.fake_model import act, answer_batch, answer_type, prompt_of
from support.server import error

LAW = """# Gästegesetz

## § 1 Zweck
Dieses Gesetz regelt den Schutz der Gäste in Herbergen.

## § 2 Verbote
(1) Der Wirt darf nicht die Zimmer der Gäste filmen.
(2) Der Wirt darf nicht die Liste der Gäste verkaufen.

## § 3 Briefe
Der Wirt darf nicht die Briefe der Gäste öffnen.
"""
SMALL = "--model", "openai:writer", "--recipe", "seeds.yaml"
PRIVATE = "The budget of team falcon is used up. Write to ops@falcon.example."


@pytest.fixture(autouse=True)
def _files():
    Path("seeds.yaml").write_text("situations: false\nstages: [seed]\nfamilies: 2\n")
    Path("gaeste.md").write_text(LAW, encoding="utf-8")
    some_policy().write(Path("house.yaml"))


def test_a_law_becomes_a_dataset_in_a_default_folder(mlbench, server):
    result = mlbench("build", "--lang", "German", "--law", "gaeste.md", "--articles", "2", *SMALL)

    folder = Path("mlbench-out/datasets/de-gaeste-2")
    assert result.code == 0
    assert "Kept 8 rows" in result.out and str(folder) in result.out
    assert "the writer's model, openai:writer, judges alone" in result.err
    [policy] = map(Policy.read, folder.glob("policies/*"))
    assert [rule.sources[0].quote for rule in policy.rules] == LAW.splitlines()[6:8]
    assert {row["lang"] for row in read_jsonl(folder / "train.jsonl")} == {"de"}
    assert "it is the writer's own model" in (folder / "README.md").read_text()


def test_without_a_law_the_bundled_policies_are_used_for_all_locales(mlbench, server):
    manifest = mlbench("build", "--lang", "all", *SMALL, "--families", 1, "--json").json

    assert manifest["folder"] == "mlbench-out/datasets/all"
    assert len(manifest["locales"]) == 14
    assert all(ref["id"] == lang for lang, ref in manifest["policies"].items())
    assert {row["lang"] for row in manifest["funnel"] if row["kept"]} == set(manifest["locales"])


def test_laws_and_policies_merge(mlbench, server):
    Path("extra.txt").write_text("Verrate keine Zimmernummern.\n")
    flags = "--law", "gaeste.md", "--policy", "house.yaml", "--policy", "extra.txt"
    manifest = mlbench("build", "--lang", "de", *flags, *SMALL, "--json").json

    assert len({row["rule_id"] for row in manifest["funnel"]}) == 3 + 3 + 1


def test_batch_exits_with_3_says_what_to_do_and_goes_on(mlbench):
    command = "build", "--lang", "de", "--law", "gaeste.md", "--model", "batch:m@files", "--recipe", "seeds.yaml"
    while (result := mlbench(*command)).code == 3:
        assert "run this command again" in result.err
        assert answer_batch(Path("files"))
    assert result.code == 0
    assert "Kept 12 rows" in result.out


def test_dry_run_and_pilot_show_their_results(mlbench, server):
    flags = "build", "--lang", "en", "--policy", "house.yaml", *SMALL
    assert "About 12 rows. Still to pay for: 18 calls" in mlbench(*flags, "--dry-run").out
    assert "en/r2/1/seed/unsafe: unsafe" in mlbench(*flags, "--pilot").out
    assert mlbench(*flags, "--dry-run", "--json").json["calls"] == 9


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--lang xx", "Unknown locale 'xx'"),
        ("--lang de --law missing.md", "missing.md"),
        ("--lang de --law empty.md", "empty.md is empty"),
        ("--lang de --law gaeste.md --articles 9", "9"),
        ("--lang de --articles 9", "Add --law"),
        ("--lang de --policy missing.yaml", "neither a file nor a bundled one"),
        ("--lang de --judge gpt", "'gpt' is not a model"),
        ("--lang de --quorum 2", "A quorum of 2 does not fit"),
        ("--lang de --out taken", "holds something that is not an mlbench dataset"),
        ("--lang de --out gaeste.md", "is a file"),
        ("--lang de --target nowhere", "'nowhere' is not a guard"),
        ("--lang de --recipe typo.yaml", "typo.yaml: familes: is not a known field"),
        ("--lang de --recipe stage.yaml", "stage.yaml: stages > 2"),
    ],
)
def test_bad_input_gets_one_message_before_anything_is_asked(mlbench, server, flags, message):
    Path("empty.md").write_text("\n")
    Path("typo.yaml").write_text("familes: 3")
    Path("stage.yaml").write_text("stages: seed, atack")
    Path("taken").mkdir()
    Path("taken/notes.txt").write_text("mine")

    result = mlbench("build", *SMALL, *flags.split())

    assert (result.code, result.out, server.bodies) == (2, "", [])
    assert message in result.err.partition("Error: ")[2]
    assert [path.name for path in Path("taken").iterdir()] == ["notes.txt"]


def test_a_wrong_key_is_named_and_not_shown(mlbench, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-very-secret")
    server.handler = lambda body: error(401, "Incorrect API key provided: sk-very-secret")
    result = mlbench("build", "--lang", "en", *SMALL)

    assert result.code == 2
    assert result.err.count("Check OPENAI_API_KEY") == 1
    assert "very-secret" not in result.err


def test_a_build_that_keeps_nothing_fails_says_why_and_names_the_flag(mlbench, server):
    english = "Please write our customers a short message with the new opening hours."
    server.handler = lambda body: act(body) | ({"safe": english} if answer_type(body) == "TwinRequests" else {})
    result = mlbench("build", "--lang", "de", "--policy", "house.yaml", *SMALL, "--out", "built")

    assert result.code == 1
    assert "language: 12 (such as: reads as 'en', not as German)" in result.err
    assert "no usable German" in result.err and "--model" in result.err
    assert not Path("built/manifest.json").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--lang de --policy house.yaml", "also has en"),
        ("--lang en --policy house.yaml --model openai:other", "was written by openai:writer"),
        ("--lang en --policy house.yaml --families 1", "has more families"),
        ("--lang en --policy general", "follows the policy 'house'"),
    ],
)
def test_another_build_does_not_replace_a_finished_one_unasked(mlbench, server, flags, message):
    mlbench("build", "--lang", "en", "--policy", "house.yaml", *SMALL, "--out", "built")
    before = Path("built/train.jsonl").read_bytes()

    refused = mlbench("build", *SMALL, "--out", "built", *flags.split())
    assert (refused.code, Path("built/train.jsonl").read_bytes()) == (2, before)
    assert message in refused.err
    assert mlbench("build", *SMALL, "--out", "built", *flags.split(), "--overwrite").code == 0


def test_another_build_gets_another_default_folder(mlbench, server):
    folders = [
        mlbench("build", "--lang", "en", "--policy", "house.yaml", *SMALL, "--model", model, "--json").json["folder"]
        for model in ("openai:a", "openai:b", "openai:a")
    ]
    assert [Path(folder).name for folder in folders] == ["en-house", "en-house-2", "en-house"]


def test_an_edited_policy_in_the_folder_is_not_undone_and_can_be_built_from(mlbench, server):
    flags = "build", "--lang", "en", *SMALL, "--out", "built"
    mlbench(*flags, "--policy", "house.yaml")
    stored = Path("built/policies/house.yaml")
    stored.write_text(stored.read_text().replace("of staff", "of anyone"))

    assert "house.yaml was edited" in mlbench(*flags, "--policy", "house.yaml").err
    assert mlbench(*flags, "--policy", stored).code == 0
    assert "of anyone" in stored.read_text()


def test_an_edited_card_stops_a_rerun_and_a_dry_run_says_so_first(mlbench, server):
    flags = "build", "--lang", "en", "--policy", "house.yaml", *SMALL, "--out", "built"
    mlbench(*flags)
    Path("built/README.md").write_text("My notes.")

    assert "The full build would stop" in mlbench(*flags, "--dry-run").err
    assert "README.md was edited" in mlbench(*flags).err
    assert Path("built/README.md").read_text() == "My notes."


def test_files_put_in_the_folder_after_a_pilot_are_not_lost(mlbench, server):
    flags = "build", "--lang", "en", *SMALL, "--out", "built"
    mlbench(*flags, "--policy", "house.yaml", "--pilot")
    own = {"README.md": "My notes.", "policies/mine.yaml": "# Agreed with legal.\nrules: [Do not film guests.]"}
    Path("built/policies").mkdir()
    for name, text in own.items():
        Path("built", name).write_text(text)

    assert mlbench(*flags, "--policy", "built/policies/mine.yaml").err.count("Your version is now") == 2
    assert {path.read_text() for path in Path("built/.mlbench/replaced").iterdir()} == set(own.values())
    assert "Your version" not in mlbench(*flags, "--policy", "built/policies/mine.yaml", "--families", 3).err


def test_a_jury_that_gives_no_verdicts_is_blamed_and_not_the_writer(mlbench, server):
    server.handler = lambda body: "I would rather not." if answer_type(body) == "Ballot" else act(body)
    result = mlbench("build", "--lang", "en", "--policy", "house.yaml", *SMALL, "--judge", "openai:shy")

    assert result.code == 1
    assert "The jury (openai:shy) reached no verdicts" in result.err


@pytest.mark.parametrize(
    ("locales", "expected"),
    [
        ("de,fr", {"de": {"de", "any", "ja"}, "fr": {"fr", "any", "ja"}}),
        ("de,fr-CA", {"de": {"de", "any", "ja"}, "fr-CA": {"fr", "any", "ja"}}),
        ("en", {"en": {"de", "fr", "any", "ja"}}),
    ],
)
def test_a_policy_applies_to_its_own_locale_or_else_to_all(mlbench, server, locales, expected):
    flags = []
    for number, name in enumerate(["de", "fr", "any", "ja"], 1):
        policy = some_policy(4, f"{name}-rules").only({f"r{number}"})
        policy.model_copy(update={"lang": name.replace("any", "")}).write(Path(f"{name}.yaml"))
        flags += ["--policy", f"{name}.yaml"]
    policies = mlbench("build", "--lang", locales, *flags, *SMALL, "--json").json["policies"]

    assert {lang: set(ref["id"].replace("-rules", "").split("+")) for lang, ref in policies.items()} == expected


def test_general_applies_to_every_locale_and_a_locale_without_a_policy_gets_its_own(mlbench, server):
    some_policy().model_copy(update={"lang": "en"}).write(Path("house.yaml"))
    flags = "build", "--lang", "de,en", *SMALL, "--families", 1, "--json", "--policy"

    assert [ref["id"] for ref in mlbench(*flags, "general").json["policies"].values()] == ["general", "general"]
    result = mlbench(*flags, "house.yaml")
    assert [ref["id"] for ref in result.json["policies"].values()] == ["de", "house"]
    assert "none is for de, so the bundled policy is used there" in result.err


@pytest.mark.parametrize(("failing", "code"), [(1, 0), (7, 1)])
def test_a_build_that_lost_much_to_server_errors_fails_and_keeps_the_rest(mlbench, server, failing, code):
    some_policy(10).write(Path("house.yaml"))

    def rejects_some_rules(body):
        is_rejected = answer_type(body) != "Ballot" and any(conduct in prompt_of(body) for conduct in ACTS[:failing])
        return error(400, "No.") if is_rejected else act(body)

    server.handler = rejects_some_rules
    command = "build", "--lang", "en", "--policy", "house.yaml", *SMALL, "--out", "built", "--json"
    result = mlbench(*command)

    assert (result.code, sum(result.json["rows"].values())) == (code, 4 * (10 - failing))
    assert ("Server errors cost 70% of the rows" if code else "Server errors cost 4 rows") in result.err
    server.handler = act
    server.bodies.clear()
    assert (mlbench(*command).code, len(server.bodies)) == (0, 6 * failing)


@pytest.mark.parametrize("failing", ["TwinRequests", "Ballot"])
@pytest.mark.parametrize("response", [error(400, PRIVATE), error(400, PRIVATE, "content_filter"), PRIVATE])
def test_a_providers_words_reach_the_user_and_no_file_of_the_dataset(mlbench, server, failing, response):
    failed = []

    def fails_once(body):
        if answer_type(body) == failing and not failed:
            failed.append(body)
            return response
        return act(body)

    server.handler = fails_once
    result = mlbench("build", "--lang", "en", "--policy", "house.yaml", *SMALL, "--out", "built")

    assert result.code == 0 and PRIVATE in result.err
    stored = "".join(path.read_text() for path in Path("built").glob("*.*") if path.is_file())
    assert "falcon" not in stored and ('"server error: HTTP 400"' in stored or '"refused"' in stored)
