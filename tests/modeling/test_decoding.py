import pytest
import torch

from mlbench.modeling.decoding import Decoder, Generation, Limits
from mlbench.modeling.lanes import PlainLanes
from support.tiny import tiny_model, tiny_tokenizer

TOKENIZER = tiny_tokenizer()
LIMITS = Limits(round_tokens=30, new_tokens_per_step=10, lanes=3, cached_prefixes=2)


class Greedy:
    def __init__(self, length):
        self.length, self.ids = length, []

    def choose(self, logits):
        self.ids.append(int(logits.argmax()))
        return self.ids[-1:] if len(self.ids) < self.length else []


def generations():
    """Behind more prefixes than are cached, with answers that end at different steps."""
    return [Generation((*[10 + n % 3] * 8, *range(20, 22 + n)), 8, Greedy(1 + n % 4)) for n in range(12)]


def assert_equal_to_plain_passes(model, finished):
    for one in finished:
        logits = model(torch.tensor([[*one.prompt, *one.chooser.ids[:-1]]])).logits[0]
        assert one.chooser.ids == logits[-one.chooser.length :].argmax(-1).tolist()


@pytest.mark.parametrize("settings", [{}, {"architecture": "mistral", "sliding_window": 6}])
def test_more_prompts_than_lanes_each_get_the_tokens_of_a_plain_pass(settings):
    model = tiny_model(**settings)
    Decoder(model, TOKENIZER, LIMITS).run(finished := generations())
    assert_equal_to_plain_passes(model, finished)


def test_a_run_that_fails_within_a_pass_leaves_nothing_for_the_next():
    def fail(*_):
        raise KeyboardInterrupt

    model = tiny_model()
    decoder = Decoder(model, TOKENIZER, LIMITS)
    decoder.run(generations()[:1])
    with model.model.layers[1].register_forward_pre_hook(fail), pytest.raises(KeyboardInterrupt):
        decoder.run(generations())
    assert decoder.is_idle
    decoder.run(finished := generations())
    assert_equal_to_plain_passes(model, finished)


def test_a_model_that_cannot_pack_holds_no_cache_for_a_finished_answer(monkeypatch):
    held, extend = [], PlainLanes.extend

    def record(lanes, pieces):
        logits = extend(lanes, pieces)
        held.append(len(lanes._caches))
        return logits

    monkeypatch.setattr(PlainLanes, "extend", record)
    model = tiny_model("mistral", sliding_window=6)
    Decoder(model, TOKENIZER, LIMITS._replace(round_tokens=1000, lanes=2)).run(generations()[::3])
    assert max(held) == 2
