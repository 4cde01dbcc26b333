"""The tensor ops beside PyTorch eager, called from Python on the same data and threads.

Each library has its own kind of array, over the same memory. PyTorch runs with and without out=,
and the faster counts. ATEN_CPU_CAPABILITY=avx2 holds both libraries to AVX2.
"""

import os
from functools import partial

# Idle OpenMP threads poll for long by default, on the cores that the next contender needs.
os.environ.setdefault("KMP_BLOCKTIME", "200us")
os.environ.setdefault("GOMP_SPINCOUNT", "10000")
AVX2 = os.environ.get("ATEN_CPU_CAPABILITY") == "avx2"
if AVX2:
    os.environ.update(ONEDNN_MAX_CPU_ISA="AVX2", MKL_ENABLE_INSTRUCTIONS="AVX2")

import math  # noqa: E402

import ml_dtypes  # noqa: E402
import oplane  # noqa: E402
import torch  # noqa: E402
from ratio import compare, wanted  # noqa: E402
from torch.nn import functional as F  # noqa: E402

DEVICE = {"device": oplane.Context("cpu:isa=avx2")} if AVX2 else {}
SIZES = [16, 1000, 4096, 70_001, 1_000_003, 9_000_011]
HUGE = 2**26 - 5
TYPES = {
    "f16": torch.float16,
    "bf16": torch.bfloat16,
    "f32": torch.float32,
    "f64": torch.float64,
    "u8": torch.uint8,
    "i32": torch.int32,
    "i64": torch.int64,
}
nn = torch._C._nn

# Our op, its attributes, PyTorch's function, and its further arguments.
UNARY = [
    ("scale", (2.5,), torch.mul, (2.5,)),
    ("relu", (), torch.clamp_min, (0,)),
    ("leaky_relu", (), nn.leaky_relu, ()),
    ("clip", (-1.0, 2.0), torch.clamp, (-1, 2)),
    ("relu6", (), nn.hardtanh, (0, 6)),
    ("hard_sigmoid", (), nn.hardsigmoid, ()),
    ("hard_swish", (), nn.hardswish, ()),
    ("swish", (), nn.silu, ()),
    ("gelu", (), nn.gelu, ()),
    ("gelu_tanh", (), partial(nn.gelu, approximate="tanh"), ()),
    ("mish", (), nn.mish, ()),
    ("sigmoid", (), torch.sigmoid, ()),
    ("tanh", (), torch.tanh, ()),
    ("abs", (), torch.abs, ()),
    ("sqrt", (), torch.sqrt, ()),
    ("exp", (), torch.exp, ()),
    ("softplus", (), nn.softplus, ()),
]
BINARY = ["add", "subtract", "multiply", "divide", "maximum", "minimum"]


def data(shape, dtype):
    """Positive, so that every op is within its domain."""
    return torch.empty(shape).uniform_(1, 9).to(TYPES[dtype])


def as_array(value):
    if not isinstance(value, torch.Tensor):
        return value
    if value.dtype == torch.bfloat16:
        return value.view(torch.int16).numpy().view(ml_dtypes.bfloat16)
    return value.numpy()


def on_arrays(call):
    keywords = {name: as_array(value) for name, value in call.keywords.items()}
    return partial(call.func, *map(as_array, call.args), **keywords, **DEVICE)


def written_out(call):
    """The call as a program would spell it. A partial copies its keywords each time, in 80 ns."""
    names = {f"_{i}": value for i, value in enumerate(call.args)}
    arguments = ", ".join([*names, *(f"{name}={name}" for name in call.keywords)])
    return eval(f"lambda: _f({arguments})", {"_f": call.func, **names, **call.keywords})


def race(name, dtype, shape, build):
    """`build` gives our call, then PyTorch's. It runs only if the case is wanted."""
    count = math.prod(shape)
    for threads in (1, 2) if count > 4096 else (1,):
        case = f"{name} {dtype} {'x'.join(map(str, shape))} t{threads}"
        if not wanted(case):
            continue
        torch.set_num_threads(threads)
        oplane.set_num_threads(threads)
        ours, *theirs = build(data(shape, dtype))
        calls = map(written_out, [on_arrays(ours), *theirs])
        contenders = dict(zip(["ours", "torch", "torch out="], calls, strict=False))
        compare(case, count, 2 if count <= 4096 else 1, contenders)


def both_ways(ours, theirs):
    out = theirs().clone()
    return partial(ours, out=out), theirs, partial(theirs, out=out)


def unary(op, attributes, peer, arguments):
    ours = getattr(oplane, op)
    return lambda x: both_ways(partial(ours, x, *attributes), partial(peer, x, *arguments))


def binary(op, other=torch.clone):
    def build(a):
        b = other(a)
        peer = getattr(torch, {"subtract": "sub", "multiply": "mul", "divide": "div"}.get(op, op))
        return both_ways(partial(getattr(oplane, op), a, b), partial(peer, a, b))

    return build


def cast(to):
    def build(x):
        out = x.to(TYPES[to])
        return partial(oplane.cast, x, out=out), partial(x.to, TYPES[to]), partial(out.copy_, x)

    return build


def one_hot(classes):
    def build(x):
        out = F.one_hot(x, classes)
        return partial(oplane.one_hot, x, classes, out=out), partial(F.one_hot, x, classes)

    return build


def along(op, axis):
    peer = getattr(torch, {"max": "amax", "min": "amin"}.get(op, op))
    return lambda x: both_ways(partial(getattr(oplane, op), x, axis), partial(peer, x, axis))


def batch_norm(mode, layout):
    def build(x):
        x = x.contiguous(memory_format=layout)
        mean, variance, scale, bias, first, second = data((6, x.shape[1]), "f32")
        out, dy = x.clone(), x.flip(0).contiguous(memory_format=layout)
        if mode == "grad":
            saved = torch.native_batch_norm(x, scale, bias, None, None, True, 0.1, 1e-5)[1:]
            grads = {"x_grad": out, "scale_grad": first, "bias_grad": second}
            peer = torch.ops.aten.native_batch_norm_backward.default
            return (
                partial(oplane.batch_norm_grad, x, dy, scale, *saved, **grads),
                partial(peer, dy, x, scale, None, None, *saved, True, 1e-5, [True] * 3),
            )
        training = mode == "train"
        kept = {"mean_out": mean, "variance_out": variance, "saved_mean": first}
        options = {**kept, "saved_variance": second} if training else {"is_test": True}
        peer = partial(torch.native_batch_norm, x, scale, bias, mean, variance, training, 0.1, 1e-5)
        ours = partial(oplane.batch_norm, x, mean, variance, scale, bias, out=out, **options)
        return ours, peer, partial(peer, out=(out, first.clone(), second.clone()))

    return build


def elementwise():
    for op, *rest in UNARY:
        for size in SIZES + [HUGE] * (op in ("relu", "gelu")):
            race(op, "f32", [size], unary(op, *rest))
        for dtype in ("bf16", "f64"):
            race(op, dtype, [70_001], unary(op, *rest))
    for op in BINARY:
        for size in SIZES + [HUGE] * (op == "add"):
            race(op, "f32", [size], binary(op))
    for dtype in ("f16", "bf16", "f64", "u8", "i64"):
        for size in SIZES[2:]:
            race("add", dtype, [size], binary("add"))
    for shape in ([7, 9, 61], [30_011, 3, 3], [16, 509, 49], [3, 67, 3137]):
        race("add-row", "f32", shape, binary("add", lambda a: a[0, 0].clone()))
        race("add-channel", "f32", shape, binary("add", lambda a: a[0, :, :1].clone()))
    for side in (61, 1001):
        race("add-transposed", "f32", [side, side], binary("add", lambda a: a.clone().T))


def views():
    """Every second element, and a window of each row."""

    def on(view, build):
        return lambda x: build(view(x.new_ones(x.shape[0], 2 * x.shape[1])).copy_(x))

    ops = {
        "relu": unary("relu", (), torch.clamp_min, (0,)),
        "gelu": unary("gelu", (), nn.gelu, ()),
        "add": binary("add", lambda a: a.contiguous()),
        "cast-bf16": cast("bf16"),
        "sum-axis0": along("sum", 0),
        "sum-axis1": along("sum", 1),
        "softmax-axis1": along("softmax", 1),
    }
    kinds = {"strided": lambda x: x[:, ::2], "window": lambda x: x[:, 1 : x.shape[1] // 2 + 1]}
    for op, build in ops.items():
        for kind, view in kinds.items():
            for shape in ([4, 4], [61, 67], [1021, 1000], [8191, 8193]):
                race(f"{op}-{kind}", "f32", shape, on(view, build))


def conversions():
    pairs = [
        "f32 bf16",
        "bf16 f32",
        "f32 f16",
        "f16 f32",
        "f64 f32",
        "f32 i32",
        "u8 f32",
        "i64 f32",
    ]
    for source, to in map(str.split, pairs):
        for size in SIZES + [HUGE] * (to == "bf16"):
            race(f"cast-{to}", source, [size], cast(to))
    for size, classes in ((16, 10), (4099, 1000), (100_003, 10)):
        race(f"one_hot-{classes}", "i64", [size], one_hot(classes))


def reductions():
    for op in ("sum", "mean", "max", "min"):
        for size in SIZES + [HUGE] * (op == "sum"):
            race(op, "f32", [size], along(op, 0))
    for dtype in ("bf16", "f64", "i32", "u8"):
        for op in ("sum", "max"):
            race(op, dtype, [1_000_003], along(op, 0))
    shapes = [[4, 4], [61, 67], [100_003, 3], [3, 100_003], [8191, 49], [1021, 1000], [257, 32_003]]
    for op in ("sum", "max", "softmax"):
        for axis in (0, 1):
            for shape in shapes:
                race(f"{op}-axis{axis}", "f32", shape, along(op, axis))
            race(f"{op}-axis{axis}", "bf16", [1021, 1000], along(op, axis))
        for shape in ([10_007, 8, 3], [16, 21, 3137]):
            race(f"{op}-axis1", "f32", shape, along(op, 1))


def norms():
    layouts = {"nchw": torch.contiguous_format, "nhwc": torch.channels_last}
    shapes = [[2, 2, 2, 2], [2, 32, 8, 8], [1, 2048, 7, 7], [16, 96, 14, 14], [8, 3, 224, 224]]
    for mode in ("test", "train", "grad"):
        for name, layout in layouts.items():
            for shape in [*shapes, [16, 256, 56, 56]]:
                race(f"batch_norm-{mode}-{name}", "f32", shape, batch_norm(mode, layout))
            race(f"batch_norm-{mode}-{name}", "bf16", shapes[3], batch_norm(mode, layout))


if __name__ == "__main__":
    for family in (elementwise, views, conversions, reductions, norms):
        family()
