"""Frozen linear layers that multiply 8-bit integers, forwards and backwards.

Each row of a matrix is rounded on its own scale, as in SwitchBack (Wortsman et al. 2023). The
adapters beside them stay in full precision. Importing this module needs PyTorch.
"""

from functools import partial
from typing import Any

import torch

_LARGEST_STATE = 127
_LARGEST_WEIGHT = 63  # AVX2 adds two products in 16 bits, which larger ones would overflow.
_ZERO = 128  # Among unsigned bytes.


def _rounded(rows: torch.Tensor, largest: int) -> tuple[torch.Tensor, torch.Tensor]:
    """(n, width) -> (n, width) integers, and the (n, 1) scales to multiply them by."""
    peaks = torch.maximum(rows.amax(dim=1, keepdim=True), -rows.amin(dim=1, keepdim=True))
    scales = (peaks / largest).clamp_(min=torch.finfo(rows.dtype).tiny)
    return (rows / scales).round_().to(torch.int8), scales


class _Matrix:
    """Stands on the right of a product."""

    def __init__(self, matrix: torch.Tensor) -> None:
        columns, scales = _rounded(matrix.T.contiguous(), _LARGEST_WEIGHT)
        self._product = partial(
            torch.ops.onednn.qlinear_pointwise.default,
            x_scale=1.0,
            x_zero_point=_ZERO,
            qw=torch.ops.onednn.qlinear_prepack(columns, None),
            w_scale=scales.flatten(),
            w_zero_point=torch.zeros(len(columns), dtype=torch.long),
            bias=None,
            output_scale=1.0,
            output_zero_point=0,
            output_dtype=torch.float32,
            post_op_name="none",
            post_op_args=[],
            post_op_algorithm="",
        )

    def after(self, rows: torch.Tensor) -> torch.Tensor:
        integers, scales = _rounded(rows, _LARGEST_STATE)
        return self._product(integers.view(torch.uint8).add_(_ZERO)).mul_(scales)


class Int8Linear(torch.nn.Module):
    """For (n, inputs). The gradient takes no notice of the rounding."""

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        self.onward, self.back = _Matrix(linear.weight.T), _Matrix(linear.weight)
        self.bias = linear.bias

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        return _Product.apply(rows, self)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: torch.Tensor, layer: Int8Linear) -> torch.Tensor:
        context.layer = layer
        return layer.onward.after(rows).add_(layer.bias)

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None]:
        return context.layer.back.after(*gradients), None


def round_linears(module: torch.nn.Module) -> None:
    """In place, at any depth."""
    for name, child in module.named_children():
        if isinstance(child, torch.nn.Linear):
            setattr(module, name, Int8Linear(child))
        else:
            round_linears(child)
