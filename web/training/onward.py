"""Reads a shipped network back, so that training can go on from it."""

from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

# About the length that Muon's steps leave a row of weights at.
_ROW_LENGTH = 1.5


def _layers(path: Path) -> list[tuple[Tensor, Tensor]]:
    """The weights and the bias of each layer, once each and in turn."""
    graph = onnx.load(path).graph
    stored = {one.name: torch.tensor(numpy_helper.to_array(one)) for one in graph.initializer}
    layers: dict[str, tuple[Tensor, Tensor]] = {}
    for node in graph.node:
        if node.op_type == "DequantizeLinear" and node.input[0] in stored:
            steps, step = stored[node.input[0]], stored[node.input[1]]
            axis = next((one.i for one in node.attribute if one.name == "axis"), 0)
            stored[node.output[0]] = (steps.movedim(axis, -1) * step).movedim(-1, axis)
        elif node.op_type in ("Conv", "Gemm"):
            weight, bias = (stored[name] for name in node.input[1:])
            layers.setdefault(
                node.input[1], (weight if len(weight) == len(bias) else weight.T, bias)
            )
    return list(layers.values())


def _unfold(layer: nn.Module, norm: nn.Module, weight: Tensor, bias: Tensor) -> None:
    """The export folds a normalisation into its layer. The next batch parts them again."""
    growth = _ROW_LENGTH / weight.flatten(1).norm(dim=1).clamp(min=1e-6)
    layer.weight.copy_((weight.movedim(0, -1) * growth).movedim(-1, 0))

    def measure(_: nn.Module, given: tuple[Tensor]) -> None:
        variance, mean = torch.var_mean(given[0].movedim(1, 0).flatten(1), 1)
        norm.running_mean, norm.running_var = mean, variance
        norm.weight.copy_((variance + norm.eps).sqrt() / growth)
        norm.bias.copy_(bias + mean / growth)
        hook.remove()

    hook = norm.register_forward_pre_hook(measure)


@torch.no_grad()
def adopt(network: nn.Module, path: Path, examples: Tensor) -> None:
    """Layers are known by their shape, so a new or changed one keeps its random weights."""
    layers, parts = _layers(path), list(network.modules())
    for part, following in zip(parts, [*parts[1:], None], strict=True):
        if not isinstance(part, nn.Conv2d | nn.Linear):
            continue
        for at, (weight, bias) in enumerate(layers):
            if weight.shape == part.weight.shape:
                if part.bias is None:
                    _unfold(part, following, weight, bias)
                else:
                    part.load_state_dict({"weight": weight, "bias": bias})
                del layers[at]
                break
    network.eval()(examples)
