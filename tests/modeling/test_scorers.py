from mlbench.modeling.head import VerdictHead
from mlbench.modeling.lanes import can_pack
from mlbench.modeling.scorers import LaneScorer, fastest_scorer
from support.tiny import tiny_model


def test_a_model_that_ignores_the_mask_is_found_out_by_trying():
    model = tiny_model()
    model.register_forward_pre_hook(lambda _, args, kwargs: (args, kwargs | {"attention_mask": None}), with_kwargs=True)
    assert not can_pack(model)


def test_a_model_whose_layers_were_changed_does_not_get_the_fused_pass():
    model = tiny_model()
    model.model.layers[0].register_forward_hook(lambda _, __, hidden: hidden.flip(-1))
    assert type(fastest_scorer(model, VerdictHead(model.lm_head, [5, 6]))) is LaneScorer
