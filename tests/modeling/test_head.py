import torch

from mlbench.modeling.head import VerdictHead


def test_refined_logits_are_exact_under_autocast_and_the_others_are_untouched():
    torch.manual_seed(0)
    layer, hidden = torch.nn.Linear(64, 50).bfloat16(), torch.randn(1, 4, 64).bfloat16()
    head, rounded = VerdictHead(layer, [5, 6]), layer(hidden).float()
    exact = (hidden.double() @ layer.weight.double().T + layer.bias.double()).float()
    is_read = torch.zeros_like(rounded, dtype=torch.bool).scatter(-1, layer(hidden).topk(3).indices, True)
    is_read[..., [5, 6]] = True

    with torch.autocast("cpu", torch.bfloat16), head.refine_logits(top_k=3):
        torch.testing.assert_close(head(hidden), exact[..., [5, 6]])
        torch.testing.assert_close(layer(hidden), torch.where(is_read, exact, rounded))
    assert torch.equal(layer(hidden).float(), rounded)
