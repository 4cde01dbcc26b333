"""oplane.conv2d beside PyTorch eager's convolution, add and activation in its better layout.

Each side allocates its result. Oplane at its best has NHWC images and a packed filter. The last
column compares the two libraries on the NCHW tensors and plain filter that a first call would pass.
"""

import statistics
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import oplane
import torch
from ratio import best_seconds, wanted
from torch.nn import functional

TARGET = 1.5
ACTIVATIONS: dict[str, Callable[[torch.Tensor], torch.Tensor]] = {
    "relu": torch.relu_,
    "relu6": partial(functional.relu6, inplace=True),
    "none": lambda y: y,
}


@dataclass
class Layer:
    name: str
    activation: str
    channels: int
    size: int
    filters: int
    taps: int
    stride: int
    groups: int
    residual: int


def read_layers() -> list[Layer]:
    lines = Path(__file__).with_name("layers.txt").read_text().splitlines()[1:]
    return [Layer(row[0], row[-1], *map(int, row[1:-1])) for row in map(str.split, lines)]


def contenders(layer: Layer, batch: int) -> dict[str, Callable[[], object]]:
    out_size = (layer.size - 1) // layer.stride + 1
    x = torch.randn(batch, layer.channels, layer.size, layer.size)
    w = torch.randn(layer.filters, layer.channels // layer.groups, layer.taps, layer.taps)
    bias = torch.randn(layer.filters)
    residual = torch.randn(batch, layer.filters, out_size, out_size)
    x_last, w_last, residual_last = (
        t.contiguous(memory_format=torch.channels_last) for t in (x, w, residual)
    )
    activate = ACTIVATIONS[layer.activation]

    def eager(x: torch.Tensor, w: torch.Tensor, residual: torch.Tensor) -> torch.Tensor:
        y = functional.conv2d(x, w, bias, layer.stride, layer.taps // 2, 1, layer.groups)
        return activate(y.add_(residual) if layer.residual else y)

    nchw: dict[str, Any] = {
        "bias": bias.numpy(),
        "residual": residual.numpy() if layer.residual else None,
        "strides": layer.stride,
        "paddings": layer.taps // 2,
        "groups": layer.groups,
        "activation": layer.activation,
    }
    nhwc = nchw | {
        "residual": residual_last.permute(0, 2, 3, 1).numpy() if layer.residual else None,
        "data_format": "NHWC",
    }
    images = x_last.permute(0, 2, 3, 1).numpy()
    packed = oplane.conv2d_pack(images, w.numpy(), **nhwc)
    return {
        "best": partial(oplane.conv2d, images, packed, filter_shape=tuple(w.shape), **nhwc),
        "nchw": partial(oplane.conv2d, x.numpy(), w.numpy(), **nchw),
        "torch nchw": partial(eager, x, w, residual),
        "torch channels_last": partial(eager, x_last, w_last, residual_last),
    }


def main() -> None:
    print(f"{'case':32} {'PyTorch us':>11} {'its layout':20} {'best':>7} {'nchw':>7}")
    ratios = []
    for layer in read_layers():
        for batch in (1, 16):
            case = f"{layer.name}/{batch}"
            if not wanted(case):
                continue
            seconds = best_seconds(contenders(layer, batch))
            nchw = seconds["torch nchw"] / seconds.pop("nchw")
            ours = seconds.pop("best")
            peer, theirs = min(seconds.items(), key=lambda entry: entry[1])
            best = theirs / ours
            ratios.append((best, nchw))
            print(f"{case:32} {theirs * 1e6:11.0f} {peer:20} {best:6.2f}x {nchw:6.2f}x", flush=True)
    best, nchw = map(statistics.geometric_mean, zip(*ratios, strict=True))
    print(
        f"{f'geometric mean (target {TARGET}x)':65} {best:6.2f}x {nchw:6.2f}x"
        + ("  MISSED" if best < TARGET else "")
    )


if __name__ == "__main__":
    with torch.inference_mode():
        main()
