import weakref

import torch

from mlbench.modeling import prepacking
from support.tiny import tiny_model


def test_each_old_layer_is_freed_before_the_next_is_laid_out(monkeypatch):
    replaced = []

    def fast_linear(layer):
        assert not any(earlier() for earlier in replaced)
        replaced.append(weakref.ref(layer))
        return torch.nn.Identity()

    monkeypatch.setattr(prepacking, "fast_linear", fast_linear)
    prepacking.prepack(tiny_model())
    assert len(replaced) == 14
