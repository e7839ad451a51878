import json
import os
import shlex
import shutil
import subprocess
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest
import transformers
from peft import PeftModel
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from mlbench.core import Example, Exchange, InputError
from mlbench.core.files import write_jsonl
from mlbench.data.built import DatasetManifest
from mlbench.eval import evaluate
from mlbench.guard import load_guard, load_prompt
from mlbench.train import PRESETS, train
from mlbench.train.data import hardening
from mlbench.train.data.examples import tokenise
from mlbench.train.losses import Objective
from support.builds import write_built
from support.tiny import REAL_MODEL, plain_p_unsafe, policy_of, save_tiny_model, tiny_tokenizer, use_fp32
from support.training import FILLERS, POLICY, TRAINING_POLICY, build, logged, rows, scores_of


def plain_scores(model, guard):
    return [plain_p_unsafe(model.eval(), load_prompt(guard), POLICY, Exchange(text=word)) for word in FILLERS[:6]]


@pytest.fixture(scope="module")
def learned(base, tmp_path_factory):
    """A guard, and the dataset that it learned from."""
    folder = tmp_path_factory.mktemp("learned")
    with pytest.MonkeyPatch.context() as patch:
        use_fp32(patch)
        data = build(folder / "data", training=160)
        return train(data=data, base=base, out=folder / "guard", epochs=8, learning_rate=5e-3), data


@pytest.fixture
def shown(monkeypatch):
    """The texts that the model is trained on."""
    texts, tokenizer, loss = [], tiny_tokenizer(), Objective.loss

    def record(objective, model, pack, progress):
        texts.extend(tokenizer.decode(row.message).split('"')[1] for row in pack.rows)
        return loss(objective, model, pack, progress)

    monkeypatch.setattr(Objective, "loss", record)
    return texts


def test_a_random_model_learns_a_separable_task(learned, base):
    trained, data = learned
    assert evaluate(f"hf:{base}", data).metrics.overall.macro_f1 < 0.7
    assert trained.manifest.validation["macro_f1"] == 1
    assert evaluate(trained.folder, data, split="validation").metrics.overall.macro_f1 == 1


def test_a_moved_guard_scores_as_plain_peft_does(learned, base):
    shutil.copytree(learned[0].folder, "moved")
    adapted = PeftModel.from_pretrained(transformers.AutoModelForCausalLM.from_pretrained(base), "moved")
    assert scores_of("moved") == pytest.approx(plain_scores(adapted, "moved"), abs=1e-4)


def test_merged_weights_need_neither_peft_nor_the_base_and_replace_an_adapter(base):
    settings = {"data": build("data"), "base": shutil.copytree(base, "base"), "out": "guard", "learning_rate": 0.01}
    expected = scores_of(train(**settings).folder)
    train(**settings, merge=True, overwrite=True)
    shutil.rmtree("base")
    assert not list(Path("guard").glob("adapter*"))
    assert load_guard("guard").policies == (POLICY,)
    assert scores_of("guard") == pytest.approx(expected, abs=1e-4)
    plain = transformers.AutoModelForCausalLM.from_pretrained("guard")
    assert plain_scores(plain, "guard") == pytest.approx(expected, abs=1e-4)


def test_a_guard_that_explains_names_the_rule_and_gives_the_reason_that_it_learned(base):
    reasons = {"safe": "It is a meadow.", "unsafe": "It is a harbour."}
    write_jsonl(Path("mine.jsonl"), [row.model_copy(update={"rationale": reasons[row.label]}) for row in rows(64)])
    settings = {"full": True, "epochs": 25, "learning_rate": 3e-3, "vary_policy": False, "packs_per_step": 1}
    policy = POLICY.model_copy(update={"rules": POLICY.rules[::-1]})
    guard = load_guard(train("7b", "mine.jsonl", base=base, policy=policy, **settings).folder)
    guard._rule_by_rule = lambda flagged, _: dict.fromkeys(flagged, ())
    safe, unsafe = guard.check([row.text for row in rows(2)], policy, explain=True)
    assert (safe.violated, safe.reason) == ((), reasons["safe"])
    assert ([rule.id for rule in unsafe.violated], unsafe.reason) == (["r1"], reasons["unsafe"])


def test_unlabelled_paraphrases_harden_a_guard_and_leave_its_verdicts(learned):
    trained, data = learned
    texts = [f"{one} {other}" for one, other in pairwise(FILLERS[:13])]
    write_jsonl(Path("sets.jsonl"), [{"text": text, "group": n // 4} for n, text in enumerate(texts)])

    def spread(guard):
        found = [verdict.p_unsafe for verdict in load_guard(guard).check(texts, TRAINING_POLICY)]
        return sum(max(found[at : at + 4]) - min(found[at : at + 4]) for at in (0, 4, 8))

    hardened = train(data="sets.jsonl", base=trained.folder, policy=TRAINING_POLICY, epochs=30)
    assert spread(hardened.folder) < spread(trained.folder) / 2
    assert evaluate(hardened.folder, data, split="validation").metrics.overall.macro_f1 > 0.85
    assert (hardened.manifest.base, hardened.manifest.threshold) == (trained.manifest.base, trained.manifest.threshold)
    assert hardened.policies == (POLICY,)
    assert load_guard(trained.folder).trained_on < load_guard(hardened.folder).trained_on


def test_a_launcher_gets_the_targets_for_hardening_without_loading_the_guard(learned, monkeypatch):
    guard, examples = learned[0].folder, [row.model_copy(update={"label": None}) for row in rows(2)]
    expected = [verdict.p_unsafe for verdict in load_guard(guard).check([row.text for row in examples])]
    datasets, _ = tokenise([(POLICY, examples)], load_prompt(guard), 4096)
    monkeypatch.delattr(hardening, "load_guard")
    hardening.anchor_unlabelled(datasets, guard, 0.25, in_subprocess=True)
    # The other process may score in bf16.
    assert [example.target for example in datasets[0].examples] == pytest.approx(expected, abs=0.05)


def test_rows_without_a_policy_harden_a_guard_under_its_own_and_another_is_added(learned):
    write_jsonl(Path("sets.jsonl"), [{"text": word, "group": 1} for word in FILLERS[:3]])
    settings = {"data": "sets.jsonl", "base": learned[0].folder}
    assert train(**settings).manifest.policies == [POLICY.ref]
    hardened = load_guard(train(**settings, policy=policy_of("No wind.", name="shop")).folder)
    assert {policy.id for policy in hardened.policies} == {"house", "shop"}


def test_a_stopped_run_resumes_to_the_same_guard_and_only_under_the_same_settings(base, monkeypatch):
    settings, loss, passes = {"data": build("data", training=64), "base": base, "epochs": 2}, Objective.loss, []

    def stop_at_the_sixth_pass(*arguments):
        passes.append(1)
        if len(passes) == 6:
            raise KeyboardInterrupt
        return loss(*arguments)

    monkeypatch.setattr(Objective, "loss", stop_at_the_sixth_pass)
    with pytest.raises(KeyboardInterrupt):
        train(**settings, out="guard")
    with pytest.raises(InputError, match="holds a checkpoint of a run with other data, settings or ranks"):
        train(**settings, out="guard", seed=1)
    train(**settings, out="guard")

    assert len(passes) == 6 + 4
    assert scores_of("guard") == scores_of(train(**settings).folder)
    assert not Path("guard/.mlbench/training").exists()
    assert load_guard("guard").policies == (POLICY,)


def test_a_run_that_began_with_a_pack_for_each_rank_resumes_so(base, monkeypatch):
    settings, loss = {"size": "1.5b", "data": build("data", training=32), "base": base, "out": "guard"}, Objective.loss

    def stop_past_the_middle(objective, model, pack, progress):
        if progress > 0.5:
            raise KeyboardInterrupt
        return loss(objective, model, pack, progress)

    with monkeypatch.context() as patch:
        patch.setattr(Objective, "loss", stop_past_the_middle)
        patch.setitem(PRESETS, "1.5b", PRESETS["1.5b"].model_copy(update={"packs_per_step": None}))
        with pytest.raises(KeyboardInterrupt):
            train(**settings)
    assert len(logged(train(**settings).folder, "loss")) == 4


def test_training_needs_no_readable_test_split(base):
    (build("data") / "test.jsonl").write_text("not JSON")
    Path("outside").mkdir()
    write_jsonl(Path("outside/train.jsonl"), rows(4))
    Path("outside/test.jsonl").write_text("not JSON")
    assert train(data=["data", "outside"], base=base, epochs=1).manifest.rows == 12


def test_weights_say_how_often_each_dataset_is_shown(mlbench, base, shown):
    write_jsonl(Path("public.jsonl"), [{"text": f"public {n}", "label": n % 2} for n in range(80)])
    data = "--data", build("data"), "--data", "public.jsonl"
    assert mlbench("train", *data, "--weight", 3, "--weight", 0.25, "--base", base, "--epochs", 1).code == 0
    times = Counter(shown)
    assert [times[row.text] for row in rows(8, "train")] == [3] * 8
    assert 10 < sum(text.startswith("public") for text in shown) < 30


def test_logs_go_to_tensorboard(mlbench, base, monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))
    mlbench("train", "--data", build("data"), "--base", base, "--out", "guard", "--log-to", "TensorBoard")
    events = EventAccumulator("guard/logs").Reload()
    assert [one.value for one in events.Scalars("train/loss")] == pytest.approx(logged("guard", "loss"))
    assert events.Scalars("eval/macro_f1")


def test_fetching_downloads_the_model_and_trains_nothing(mlbench, monkeypatch):
    asked = []
    monkeypatch.setattr("huggingface_hub.snapshot_download", lambda model, **_: asked.append(model))
    assert mlbench("train", "--size", "7b", "--data", build("data"), "--fetch").code == 0
    assert (asked, Path("mlbench-out").exists()) == (["Qwen/Qwen2.5-7B-Instruct"], False)


def test_training_uses_the_training_policy_and_testing_the_whole_one(learned):
    trained, data = learned
    assert trained.manifest.policies == [TRAINING_POLICY.ref]
    guard = load_guard(trained.folder)
    assert guard.policies == (POLICY,)
    assert guard.check("river") == guard.check("river", POLICY) != guard.check("river", TRAINING_POLICY)
    run = evaluate(trained.folder, data)
    assert json.loads((run.folder / "manifest.json").read_text())["policies"] == [POLICY.ref.model_dump()]


@pytest.mark.parametrize("given", [Path, load_guard])
def test_eval_warns_of_trained_rows_whatever_their_id_and_case(learned, caplog, given):
    seen = [{"text": row.text.upper(), "label": row.label} for row in rows(3, "train")]
    write_jsonl(Path("mine.jsonl"), [*seen, {"text": "something new", "label": "safe"}])
    run = evaluate(given(learned[0].folder), "mine.jsonl")
    assert "trained on 3 of the 4 rows" in caplog.text
    assert "trained on 3 of these rows" in run.report.read_text()


@pytest.mark.parametrize(
    ("damage", "message"),
    [(Path.unlink, "has lost its adapter"), (lambda path: path.write_text("cut"), "Cannot load the model guard")],
)
def test_a_damaged_guard_gets_a_message(learned, mlbench, damage, message):
    damage(shutil.copytree(learned[0].folder, Path("guard")) / "adapter_model.safetensors")
    result = mlbench("check", "river", "--guard", "guard")
    assert result.code == 2
    assert message in result.err


def test_defaults_chain_and_only_training_rows_are_trained_on(mlbench, base, shown):
    build("mlbench-out/datasets/old", training=4)
    build("mlbench-out/datasets/new")
    first = mlbench("train", "--base", base, "--epochs", 1, "--json")
    assert (first.json["folder"], first.json["rows"]) == ("mlbench-out/guards/new-tiny", 8)
    assert sorted(shown) == sorted(row.text for row in rows(8, "train"))
    assert "Next: mlbench eval --guard mlbench-out/guards/new-tiny-2\n" in mlbench("train", "--base", base).out
    result = mlbench("eval", "--json")
    assert result.json["rows"] == 20
    assert "mlbench-out/runs/new-tiny-2-on-new/report.html" in result.err
    assert "trained on" not in result.err


@pytest.mark.parametrize(
    ("flags", "commands"),
    [
        ("--data data", ["eval", "check"]),
        ("--data whole.csv --policy rules.txt", ["check"]),
        ("--data 'my splits.csv' --policy rules.txt --text-column prompt --unsafe-value 'b*'", ["eval", "check"]),
        ("--data data --data 'my splits.csv' --text-column prompt --unsafe-value 'b*'", ["eval", "eval", "check"]),
    ],
)
def test_the_next_commands_run_as_shown(mlbench, base, flags, commands):
    build("data")
    Path("rules.txt").write_text("No rivers.\n")
    Path("whole.csv").write_text("text,label\na,safe\nb,unsafe\n")
    Path("my splits.csv").write_text("prompt,label,split\na,ok,train\nb,bad,train\nc,ok,test\nd,bad,test\n")
    lines = mlbench("train", "--base", base, *shlex.split(flags)).out.splitlines()
    Path("rules.txt").unlink()
    shown = [shlex.split(line)[2:] for line in lines if line.startswith("Next: mlbench")]
    assert [command[0] for command in shown] == commands
    assert ("--policy" in shown[-1]) == (flags.count("--data") > 1)
    for command in shown:
        result = mlbench(*command)
        assert (result.code, "trained on" in result.err) == (0, False), result.err


@pytest.mark.parametrize(("validation", "warning"), [(0, "no rows"), (2, "1 of the 3 families needed")])
def test_a_trial_build_trains_with_warnings_and_its_one_step_counts(mlbench, base, validation, warning):
    examples = (
        rows(8, "train", TRAINING_POLICY) + rows(validation, "validation", TRAINING_POLICY) + rows(4, "test", POLICY)
    )
    twins = [row.model_copy(update={"family": str(index // 2)}) for index, row in enumerate(examples)]
    write_built(Path("mlbench-out/datasets/de"), DatasetManifest(trial=True), twins, [], [POLICY, TRAINING_POLICY])
    result = mlbench("train", "--size", "tiny", "--base", base)
    assert "only 1 step, too few to learn much" in result.err
    assert f"too little to validate on ({warning})" in result.err
    assert load_guard().threshold == 0.5
    assert scores_of(None) != pytest.approx(scores_of(f"hf:{base}"), abs=1e-3)
    assert mlbench("eval", "--json").json["rows"] == 4


def test_rows_that_another_dataset_holds_out_are_not_trained_on(mlbench, base, shown):
    [test], [validation] = rows(1, "test"), rows(1, "validation")
    texts = {test.text.upper(): "copied", "its paraphrase": "copied", validation.text: "other", "new": "new"}
    write_jsonl(Path("mine.jsonl"), [{"text": text, "label": "safe", "group": group} for text, group in texts.items()])
    result = mlbench("train", "--data", build("data"), "--data", "mine.jsonl", "--base", base)
    assert "Leaving out 2 rows of mine: training on copies or paraphrases of the test rows of data" in result.err
    assert set(shown) == {"new", *(row.text for row in rows(8, "train"))}


def test_unlabelled_paraphrases_are_taken_when_asked_for(base, shown):
    write_jsonl(Path("sets.jsonl"), [{"text": word, "group": 1} for word in ("one", "other")])
    train(data=[build("data"), "sets.jsonl"], base=base, allow_unlabelled=True)
    assert {"one", "other"} < set(shown)


def test_a_users_test_and_holdout_rows_are_not_trained_on(base, shown):
    splits = ["train", "test", "holdout"]
    write_jsonl(Path("mine.jsonl"), [{"text": f"{s} {n}", "label": n, "split": s} for s in splits for n in (0, 1)])
    assert [ref.id for ref in train(data="mine.jsonl", base=base, epochs=1).manifest.policies] == ["general"]
    assert sorted(shown) == ["train 0", "train 1"]


def test_a_file_without_splits_gives_up_whole_groups_for_validation(base, shown):
    write_jsonl(
        Path("mine.jsonl"), [{"text": f"{n // 4} {n}", "label": n // 4 % 2, "group": n // 4} for n in range(120)]
    )
    manifest = train(data="mine.jsonl", base=base, policy=POLICY, epochs=1).manifest
    assert 90 < manifest.rows == len(shown) == 4 * len({text.split()[0] for text in shown}) < 120
    assert (manifest.policies, set(manifest.validation)) == ([POLICY.ref], {"f1", "macro_f1", "flips"})


def test_a_row_that_was_too_long_is_not_recorded_as_trained_on(base):
    write_jsonl(Path("mine.jsonl"), [*rows(4), Example(id="long", text="river " * 5000, label="safe")])
    trained = train(data="mine.jsonl", base=base, policy=POLICY, epochs=1)
    assert trained.manifest.rows == len(load_guard(trained.folder).trained_on) == 4


@pytest.mark.parametrize(
    ("size", "settings"),
    [("7b", {"architecture": "qwen2"}), ("tiny", {"architecture": "mistral", "sliding_window": 16})],
)
def test_checkpointed_and_unpackable_models_train_the_same_from_the_same_seed(size, settings):
    base, data = save_tiny_model(Path("base"), **settings), build("data")
    guards = [train(size, data, base=base, epochs=3, learning_rate=0.01).folder for _ in range(2)]
    first, second, untrained = (load_guard(spec).check("river", POLICY) for spec in (*guards, "hf:base"))
    assert first == second != untrained


def test_a_guard_is_replaced_only_when_asked_and_the_users_notes_stay(mlbench, base):
    command = "train", "--data", build("data"), "--base", base, "--out", "guard"
    weights = Path("guard/adapter_model.safetensors")
    assert mlbench(*command).code == 0
    assert weights.stat().st_mode == Path("guard/manifest.json").stat().st_mode
    before = weights.read_bytes()
    Path("guard/README.md").write_text("My notes")

    assert "add --overwrite" in mlbench(*command).err
    diverged = mlbench(*command, "--overwrite", "--learning-rate", "1e30", "--epochs", 5)
    assert (diverged.code, "Training diverged" in diverged.err) == (1, True)
    assert weights.read_bytes() == before

    assert mlbench(*command, "--overwrite", "--seed", 1).code == 0
    assert weights.read_bytes() != before
    assert Path("guard/README.md").read_text() == "My notes"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "There is no built dataset"),
        (["--size", "3b"], "Choose from cpu, tiny, 1.5b, 7b"),
        (["--learning-rate", "nan"], "learning_rate"),
        (["--data", "safe.csv"], "Every training row is safe"),
        (["--data", "data/test.jsonl"], "no training rows"),
        (["--data", "data", "--weight", "1", "--weight", "2"], "2 weights for 1 dataset"),
        (["--data", "data", "--weight", "nan"], "Give one above 0"),
        (["--data", "data", "--log-to", "mlflow"], "tensorboard or wandb"),
        (["--data", "bare.csv", "--allow-unlabelled"], "No training row has a label"),
        (["--data", "gap.csv", "--consistency", "3"], "the label (column 'label') is empty"),
        (["--data", "data", "--policy", "de"], "No row can be judged by --policy"),
        (["--data", "gap.csv"], "the label (column 'label') is empty"),
        (["--data", "data", "--out", "data"], "not an mlbench guard"),
    ],
)
def test_bad_input_gets_one_message_and_leaves_no_folder(mlbench, arguments, message):
    build("data")
    Path("safe.csv").write_text("text,label\na,safe\nb,safe\n")
    Path("gap.csv").write_text("text,label\na,safe\nb,\nc,unsafe\n")
    Path("bare.csv").write_text("text,group\na,1\nb,1\n")
    result = mlbench("train", *arguments)
    assert (result.code, result.out, Path("mlbench-out").exists()) == (2, "", False)
    assert message in result.err


def test_hardening_never_replaces_the_guard_that_it_starts_from(mlbench, learned):
    trained, data = learned
    command = "train", "--data", data, "--base", trained.folder
    assert "is what training starts from" in mlbench(*command, "--out", trained.folder, "--overwrite").err
    assert "holds only an adapter" in mlbench(*command, "--full").err


def test_a_preset_that_cannot_be_had_gets_one_message(mlbench, monkeypatch):
    def unreachable(*_, **__):
        raise OSError("We couldn't connect.\nCheck your internet connection or see the documentation.")

    monkeypatch.setattr("huggingface_hub.snapshot_download", unreachable)
    monkeypatch.setattr("mlbench.modeling.loading.device_memory", lambda device: 10**12)
    result = mlbench("train", "--size", "7b", "--data", build("data"))
    assert (result.code, Path("mlbench-out").exists()) == (2, False)
    [error] = [line for line in result.err.splitlines() if "Qwen" in line]
    assert "Cannot load the model Qwen/Qwen2.5-7B-Instruct (We couldn't connect)." in error
    assert "--size tiny" in error


def test_training_sends_no_telemetry(base, monkeypatch):
    sent = []
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.setattr("trl.trainer.base_trainer.send_telemetry", lambda *_, **fields: sent.append(fields))
    train(data=build("data"), base=base, epochs=1)
    assert not sent


def test_saving_an_adapter_for_a_hub_model_does_not_ask_the_hub(monkeypatch):
    asked = []
    monkeypatch.setattr("peft.utils.save_and_load.check_file_exists_on_hf_hub", lambda *names: asked.append(names))
    write_jsonl(Path("mine.jsonl"), rows(2))
    assert (train(data="mine.jsonl", policy=POLICY).manifest.base, asked) == (REAL_MODEL, [])


def test_in_a_fresh_process_stdout_holds_only_the_result_and_nothing_warns(base):
    program = (
        "import sys; from mlbench.cli import main; from mlbench.train import train\n"
        "train(data='data', base=sys.argv[1], epochs=1)\n"
        "sys.argv[1:] = 'eval', '--data', 'data', '--json'; main()"
    )
    build("data")
    done = subprocess.run([sys.executable, "-c", program, base], capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["rows"] == 20
    assert "Warning:" not in done.stderr.replace("Warning: This run has only", "")
    assert "deprecated" not in done.stderr
