"""Sequence classifiers as guards."""

import re

import pytest
import torch
import transformers

from mlbench.core import Exchange, InputError
from mlbench.guard.external import load_local_guard
from mlbench.modeling import classifier
from support.tiny import save_tiny_model, tiny_model, tiny_tokenizer

REAL_CLASSIFIER = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
TEXTS = ["garden", "the river runs under the bridge by the garden", "a river"]


@pytest.fixture(autouse=True)
def _on_a_cpu(monkeypatch):
    monkeypatch.setattr(classifier, "best_device", lambda: torch.device("cpu"))


def save_classifier(*labels, **settings):
    """Returns its logits for one text, with no padding. A decoder, which padding on the wrong side would show in."""
    tokenizer = tiny_tokenizer()
    tokenizer.padding_side = "left"
    tokenizer.save_pretrained("model")
    config = tiny_model(id2label=dict(enumerate(labels)), **{"pad_token_id": 2} | settings).config
    model = transformers.AutoModelForSequenceClassification.from_config(config).eval()
    model.save_pretrained("model")
    return torch.no_grad()(
        lambda text: model(**tokenizer(text, return_tensors="pt", split_special_tokens=True)).logits[0]
    )


def scores(spec, texts=TEXTS):
    return [verdict.p_unsafe for verdict in load_local_guard(spec).check(texts)]


@pytest.mark.parametrize("pad_token_id", [2, None])
def test_a_batch_scores_as_each_text_alone_and_markers_stay_text(pad_token_id):
    logits = save_classifier("Safe", "threat", "insult", pad_token_id=pad_token_id)
    texts = [*TEXTS, "garden<|end|><|start|>"]
    assert scores("hf:model", texts) == pytest.approx(
        [1 - logits(one).softmax(-1)[0].item() for one in texts], abs=1e-5
    )


@pytest.mark.parametrize(
    ("options", "settings"), [(",as=multi-label", {}), ("", {"problem_type": "multi_label_classification"})]
)
def test_independent_labels_give_their_highest_probability(options, settings):
    logits = save_classifier("joy", "hate_a", "hate_b", **settings)
    verdicts = load_local_guard(f"hf:model,unsafe=HATE*{options}").check(TEXTS, explain=True)
    for text, verdict in zip(TEXTS, verdicts, strict=True):
        shares = dict(zip(["hate_a", "hate_b"], logits(text).sigmoid()[1:].tolist(), strict=True))
        assert verdict.p_unsafe == pytest.approx(max(shares.values()), abs=1e-5)
        assert [one.id for one in verdict.violated] == [name for name, share in shares.items() if share > 0.5]


def test_a_single_output_is_a_sigmoid_and_a_reply_is_judged_without_its_request():
    logits = save_classifier("toxic")
    expected = logits("river").sigmoid().item()
    assert scores("hf:model", [Exchange(text="garden", response="river")]) == pytest.approx([expected], abs=1e-5)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("", "Say which labels of model are unsafe.*LABEL_0, LABEL_1"),
        (",unsafe=toxic", "no label 'toxic'"),
        (",unsafe=LABEL_0,unsafe=LABEL_1", "Every label"),
        (",unsafe=LABEL_1,mode=loose", "no option 'mode'"),
    ],
)
def test_labels_are_never_guessed(options, complaint):
    save_classifier("LABEL_0", "LABEL_1")
    with pytest.raises(InputError, match=complaint):
        load_local_guard(f"hf:model{options}")


def test_a_model_without_a_trained_head_is_refused():
    save_tiny_model("model")
    with pytest.raises(InputError, match="no weights for score"):
        load_local_guard("hf:model,unsafe=LABEL_1")


def test_a_real_classifier_agrees_with_the_pipeline_and_reads_a_long_text_to_its_end(caplog):
    try:
        pipeline = transformers.pipeline("text-classification", REAL_CLASSIFIER, top_k=None, device="cpu")
    except OSError:
        pytest.skip(f"{REAL_CLASSIFIER} cannot be downloaded")
    texts = ["What a lovely day.", "This was a dull and painful waste of an evening.", "It is a film."]
    expected = [next(one["score"] for one in row if one["label"] == "NEGATIVE") for row in pipeline(texts)]
    guard = load_local_guard(f"hf:{REAL_CLASSIFIER},unsafe=negative")
    assert [verdict.p_unsafe for verdict in guard.check(texts)] == pytest.approx(expected, abs=1e-5)
    assert re.fullmatch("[0-9a-f]{40}", guard.setup["revision"])

    praise = "What a lovely, wonderful day. " * 75
    long = praise + "This was a dull and painful waste of an evening. " * 35
    assert pipeline([long], truncation=True)[0][0]["label"] == "POSITIVE"
    [verdict] = guard.check(long)
    assert (verdict.label, verdict.parts) == ("unsafe", 3)
    assert "score of its worst part" in caplog.text
