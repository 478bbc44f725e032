"""Muon, an optimiser that learns from fewer examples than Adam.

PyTorch's own takes no convolutions, and works in a number format that most processors lack.
"""

from collections.abc import Iterable

import torch
from torch import Tensor


def _orthogonal(matrix: Tensor) -> Tensor:
    """Five Newton-Schulz steps, which bring every singular value near 1."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, weights: Iterable[Tensor]) -> None:
        super().__init__(weights, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        for weight in group["params"]:
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
            momentum.lerp_(weight.grad, 0.1)
            step = _orthogonal(weight.grad.lerp(momentum, 0.9).flatten(1))
            weight.mul_(1 - 0.03 * group["lr"]).sub_(step.view_as(weight), alpha=group["lr"])
