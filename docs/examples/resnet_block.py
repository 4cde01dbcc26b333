"""A ResNet bottleneck block, initialised, trained for a step and deployed with Oplane alone.

PyTorch does the same from the same seed, and every result is compared.
Run it with: tools/dev python docs/examples/resnet_block.py
"""

import math
from typing import Any

import numpy as np
import numpy.typing as npt
import oplane
import torch

Array = npt.NDArray[np.float32]

SEED = 42
INPUT_SHAPE = (4, 256, 14, 14)
FILTER_SHAPES = [(64, 256, 1, 1), (64, 64, 3, 3), (256, 64, 1, 1)]
EPSILON = 1e-5


class ConvNorm:
    """A convolution and the batch norm that follows it."""

    def __init__(self, generator: oplane.Generator, shape: tuple[int, int, int, int]) -> None:
        filters, _, height, width = shape
        self.w = generator.normal(shape, std=math.sqrt(2 / (filters * height * width)))
        self.scale = generator.uniform((filters,), 0.5, 1.5)
        self.bias = generator.normal((filters,), std=0.1)
        self.mean = np.zeros(filters, np.float32)
        self.variance = np.ones(filters, np.float32)
        self.padding = height // 2

    def forward(self, x: Array) -> Any:
        self.x = x
        self.sums = oplane.conv2d(x, self.w, paddings=self.padding)
        self.saved = np.empty_like(self.mean), np.empty_like(self.mean)
        self.y = np.empty_like(self.sums)
        oplane.batch_norm(
            self.sums,
            self.mean,
            self.variance,
            self.scale,
            self.bias,
            unbiased_variance=True,  # As PyTorch keeps its running variance.
            out=self.y,
            mean_out=self.mean,
            variance_out=self.variance,
            saved_mean=self.saved[0],
            saved_variance=self.saved[1],
        )
        return self.y

    def backward(self, grad: Array) -> Any:
        grad, self.scale_grad, self.bias_grad = oplane.batch_norm_grad(
            self.sums,
            grad,
            self.scale,
            *self.saved,
            return_x_grad=True,
            return_scale_grad=True,
            return_bias_grad=True,
        )
        x_grad, self.w_grad = oplane.conv2d_grad(
            self.x, self.w, grad, paddings=self.padding, return_x_grad=True, return_w_grad=True
        )
        return x_grad

    def fused(self, x: Array, residual: Array | None = None) -> Any:
        """Inference on NHWC images, with the batch norm folded into a packed filter and a bias."""
        deviation = oplane.sqrt(oplane.scale(self.variance, bias=EPSILON))
        factor = oplane.divide(self.scale, deviation)
        w = oplane.multiply(self.w, factor.reshape(-1, 1, 1, 1))
        bias = oplane.subtract(self.bias, oplane.multiply(self.mean, factor))
        layer: dict[str, Any] = {
            "paddings": self.padding,
            "data_format": "NHWC",
            "activation": "relu",
        }
        packed = oplane.conv2d_pack(x, w, bias, residual, **layer)  # A server would keep this.
        return oplane.conv2d(x, packed, bias, residual, filter_shape=w.shape, **layer)


def with_oplane() -> dict[str, Array]:
    generator = oplane.Generator(SEED, compat="torch-cpu")
    layers = reduce, spatial, expand = [ConvNorm(generator, shape) for shape in FILTER_SHAPES]
    x = generator.normal(INPUT_SHAPE)
    out_grad = generator.normal(INPUT_SHAPE)

    hidden = oplane.relu(spatial.forward(oplane.relu(reduce.forward(x))))
    out = oplane.relu(oplane.add(expand.forward(hidden), x))

    shortcut_grad = oplane.relu_grad(out, out_grad)
    grad = spatial.backward(oplane.relu_grad(spatial.y, expand.backward(shortcut_grad)))
    x_grad = oplane.add(reduce.backward(oplane.relu_grad(reduce.y, grad)), shortcut_grad)

    images = x.transpose(0, 2, 3, 1)
    deployed = expand.fused(spatial.fused(reduce.fused(images)), images).transpose(0, 3, 1, 2)

    results = {"training output": out, "x gradient": x_grad, "inference output": deployed}
    for i, layer in enumerate(layers):
        results[f"filter gradient {i}"] = layer.w_grad
        results[f"scale gradient {i}"] = layer.scale_grad
        results[f"bias gradient {i}"] = layer.bias_grad
    return results


def with_pytorch() -> dict[str, Any]:
    pairs = [
        (torch.nn.Conv2d(c, o, k, padding=k // 2, bias=False), torch.nn.BatchNorm2d(o))
        for o, c, k, _ in FILTER_SHAPES
    ]
    torch.manual_seed(SEED)
    for conv, norm in pairs:
        torch.nn.init.kaiming_normal_(conv.weight, mode="fan_out")
        torch.nn.init.uniform_(norm.weight, 0.5, 1.5)
        torch.nn.init.normal_(norm.bias, std=0.1)
    relu = torch.nn.ReLU()
    body = torch.nn.Sequential(*pairs[0], relu, *pairs[1], relu, *pairs[2])
    x = torch.randn(INPUT_SHAPE, requires_grad=True)
    out = relu(body(x) + x)
    out.backward(torch.randn(INPUT_SHAPE))
    deployed = relu(body.eval()(x) + x)

    results = {"training output": out, "x gradient": x.grad, "inference output": deployed}
    for i, (conv, norm) in enumerate(pairs):
        results[f"filter gradient {i}"] = conv.weight.grad
        results[f"scale gradient {i}"] = norm.weight.grad
        results[f"bias gradient {i}"] = norm.bias.grad
    return {name: tensor.detach().numpy() for name, tensor in results.items()}


def main() -> None:
    ours = with_oplane()
    for name, theirs in with_pytorch().items():
        error = np.abs(ours[name] - theirs).max() / np.abs(theirs).max()
        print(f"{name:20} differs from PyTorch's by {error:.1e} of its largest value")
        if not error < 1e-4:
            raise SystemExit(f"{name} does not match")


if __name__ == "__main__":
    main()
