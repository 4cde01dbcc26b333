"""The tensor ops against real PyTorch and Paddle, on seeded data."""

import itertools

import ml_dtypes
import numpy as np
import oplane
import pytest
import torch
from torch.nn import functional as F

paddle = pytest.importorskip("paddle")
PF = paddle.nn.functional

BF16 = ml_dtypes.bfloat16
FLOATS = [np.float16, BF16, np.float32, np.float64]
INTEGERS = [np.int8, np.uint8, np.int16, np.int32, np.int64]
SHAPES = [(5, 67), (3, 4, 33), (2, 8, 7, 7), (2, 3, 4, 5, 6)]


def data(shape, dtype, seed=0, spread=3):
    return np.random.default_rng(seed).normal(0, spread, shape).astype(dtype)


def to_torch(array):
    if array.dtype == BF16:
        return torch.from_numpy(array.view(np.int16)).view(torch.bfloat16)
    return torch.from_numpy(array.copy())


def to_numpy(tensor):
    if isinstance(tensor, torch.Tensor) and tensor.dtype == torch.bfloat16:
        return tensor.detach().view(torch.int16).numpy().view(BF16)
    return tensor.detach().numpy()


def assert_close(ours, theirs, ulps=0):
    """Within so many steps of the dtype, at the size of the value or of 1."""
    theirs = to_numpy(theirs)
    assert (ours.dtype, ours.shape) == (theirs.dtype, theirs.shape)
    if ours.dtype not in FLOATS:
        np.testing.assert_array_equal(ours, theirs)
        return
    step = float(ml_dtypes.finfo(ours.dtype).eps) * (min(ulps, 2) if ours.itemsize == 2 else ulps)
    np.testing.assert_allclose(ours.astype(float), theirs.astype(float), rtol=step, atol=step)


# Our op and attributes, then PyTorch's and Paddle's.
UNARY = [
    ("scale", (2.5, -1), lambda x: (x.double() * 2.5 - 1).to(x.dtype), lambda x: x.scale(2.5, -1)),
    ("scale", (2, 3, False), lambda x: (x + 3) * 2, lambda x: x.scale(2, 3, False)),
    ("relu", (), F.relu, PF.relu),
    ("leaky_relu", (), F.leaky_relu, PF.leaky_relu),
    ("clip", (-1, 2), lambda x: x.clip(-1, 2), lambda x: x.clip(-1, 2)),
    ("clip", (None, 2), lambda x: x.clip(max=2), lambda x: x.clip(max=2)),
    ("relu6", (), F.relu6, PF.relu6),
    ("hard_sigmoid", (), F.hardsigmoid, PF.hardsigmoid),
    ("hard_swish", (), F.hardswish, PF.hardswish),
    ("swish", (), F.silu, PF.swish),
    ("gelu", (), F.gelu, PF.gelu),
    ("gelu_tanh", (), lambda x: F.gelu(x, approximate="tanh"), lambda x: PF.gelu(x, True)),
    ("mish", (), F.mish, PF.mish),
    ("sigmoid", (), torch.sigmoid, PF.sigmoid),
    ("tanh", (), torch.tanh, paddle.tanh),
    ("abs", (), torch.abs, paddle.abs),
    ("sqrt", (), torch.sqrt, paddle.sqrt),
    ("exp", (), torch.exp, paddle.exp),
    ("softplus", (), F.softplus, PF.softplus),
    ("softplus", (2, 5), lambda x: F.softplus(x, 2, 5), lambda x: PF.softplus(x, 2, 5)),
]
BINARY = ["add", "subtract", "multiply", "divide", "maximum", "minimum"]
REDUCTIONS = {"sum": torch.sum, "mean": torch.mean, "max": torch.amax, "min": torch.amin}


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("case", UNARY, ids=lambda case: case[0])
def test_unary_ops(case, dtype):
    op, attributes, in_torch, in_paddle = case
    x = data(4099, dtype)
    x[:3] = [0, 25, -25]
    ours = getattr(oplane, op)(x, *attributes)
    assert_close(ours, in_torch(to_torch(x)), 12)
    if dtype == np.float32:  # Paddle holds most attributes as float32.
        assert_close(ours, in_paddle(paddle.to_tensor(x)), 12)


@pytest.mark.parametrize("dtype", FLOATS + INTEGERS)
@pytest.mark.parametrize("op", BINARY)
def test_binary_ops_give_the_same_values(op, dtype):
    a, b = (data(shape, np.int64, len(shape), 99) for shape in [(5, 1, 67), (9, 1)])
    a, b = a.astype(dtype), (b | 1).astype(dtype)
    if dtype in FLOATS:
        a[0, 0, :3] = [np.nan, np.inf, 0.1]
    truncates = {"rounding_mode": "trunc"} if op == "divide" and dtype in INTEGERS else {}
    ours = getattr(oplane, op)(a, b)
    assert_close(ours, getattr(torch, op)(to_torch(a), to_torch(b), **truncates))
    if dtype in (np.float32, np.float64, np.int32, np.int64) and not truncates:
        assert_close(ours, getattr(paddle, op)(paddle.to_tensor(a), paddle.to_tensor(b)))


@pytest.mark.parametrize("types", [*itertools.product([np.bool_, *INTEGERS, *FLOATS], repeat=2)])
def test_cast_within_range(types):
    source, to = types
    x = np.abs(data(1001, np.float32, spread=20)).astype(source)
    ours = oplane.cast(x, to)
    assert_close(ours, to_torch(x).to(to_torch(np.zeros(1, to)).dtype))
    if BF16 not in types:
        assert_close(ours, paddle.cast(paddle.to_tensor(x), np.dtype(to).name))


def test_one_hot():
    x = np.random.default_rng(0).integers(0, 11, (7, 5))
    assert_close(oplane.one_hot(x, 11), PF.one_hot(paddle.to_tensor(x), 11))
    assert_close(oplane.one_hot(x, 11, dtype="int64"), F.one_hot(to_torch(x), 11))


def test_relu_grad():
    x, out_grad = data(999, np.float32), data(999, np.float32, 1)
    leaf = to_torch(x).requires_grad_()
    F.relu(leaf).backward(to_torch(out_grad))
    assert_close(oplane.relu_grad(x, out_grad), leaf.grad)
    assert_close(oplane.relu_grad(oplane.relu(x), out_grad), leaf.grad)


@pytest.mark.parametrize("dtype", [*FLOATS, np.int32])
@pytest.mark.parametrize("op", REDUCTIONS)
def test_reductions_over_every_set_of_axes(op, dtype):
    if op == "mean" and dtype == np.int32:
        with pytest.raises(ValueError, match="int32"):
            oplane.mean(np.ones(3, dtype))
        return
    x = np.abs(data((3, 40, 2, 37), dtype)).transpose(0, 2, 1, 3)
    for count, keepdim in itertools.product(range(1, 5), (False, True)):
        for axes in itertools.combinations((0, 1, -2, -1), count):
            ours = getattr(oplane, op)(x, axes, keepdim=keepdim)
            assert_close(ours, REDUCTIONS[op](to_torch(x), axes, keepdim), 8)
            if x.itemsize > 2:
                theirs = getattr(paddle, op)(paddle.to_tensor(x), list(axes), keepdim=keepdim)
                assert_close(ours, theirs, 64)


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("shape", SHAPES)
def test_softmax(shape, dtype):
    x = data(shape, dtype)
    for axis in range(-1, x.ndim):
        ours = oplane.softmax(x, axis)
        assert_close(ours, torch.softmax(to_torch(x), axis), 4)
        if x.itemsize > 2:
            assert_close(ours, PF.softmax(paddle.to_tensor(x), axis), 4)


def norm_problem(shape, dtype):
    """x, its result's gradient, and the mean, variance, scale and bias."""
    vectors = np.abs(data((4, shape[1]), np.promote_types(dtype, np.float32), 2, 1)) + 0.5
    return data(shape, dtype), data(shape, dtype, 1), vectors


def run_norm(x, out_grad, vectors, channels_last, is_test, **options):
    """out, the new mean and variance, and the gradients of x, scale and bias."""
    mean, variance, scale, bias = vectors.copy()
    last = -1 if channels_last else 1
    x, out_grad = (np.moveaxis(array, 1, last).copy() for array in (x, out_grad))
    shared = {"data_format": "NHWC" if channels_last else "NCHW", "is_test": is_test}
    in_place = {"mean_out": mean, "variance_out": variance}
    wanted = {"return_saved_mean": True, "return_saved_variance": True}
    out, _, _, *saved = oplane.batch_norm(
        x, mean, variance, scale, bias, **shared, **in_place, **wanted, **options
    )
    wanted = {f"return_{name}_grad": True for name in ("x", "scale", "bias")}
    x_grad, *grads = oplane.batch_norm_grad(
        x, out_grad, scale, *saved, mean=mean, variance=variance, **shared, **wanted
    )
    return np.moveaxis(out, last, 1), mean, variance, np.moveaxis(x_grad, last, 1), *grads


@pytest.mark.parametrize("is_test", [False, True])
@pytest.mark.parametrize("channels_last", [False, True])
@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("shape", SHAPES)
def test_batch_norm_and_its_gradient_match_pytorch(shape, dtype, channels_last, is_test):
    x, out_grad, vectors = norm_problem(shape, dtype)
    ours = run_norm(x, out_grad, vectors, channels_last, is_test, unbiased_variance=True)
    mean, variance, scale, bias = map(to_torch, vectors)
    leaves = [tensor.requires_grad_() for tensor in (to_torch(x), scale, bias)]
    out = F.batch_norm(leaves[0], mean, variance, scale, bias, training=not is_test)
    out.backward(to_torch(out_grad))
    for result, theirs in zip(ours, [out, mean, variance, *(t.grad for t in leaves)], strict=True):
        assert_close(result, theirs, 200)


@pytest.mark.parametrize("is_test", [False, True])
@pytest.mark.parametrize("shape", SHAPES)
def test_batch_norm_and_its_gradient_match_paddle(shape, is_test):
    x, out_grad, vectors = norm_problem(shape, np.float32)
    mean, variance, scale, bias = map(paddle.to_tensor, vectors)
    leaves = [paddle.to_tensor(x), scale, bias]
    for leaf in leaves:
        leaf.stop_gradient = False
    out = PF.batch_norm(leaves[0], mean, variance, scale, bias, training=not is_test)
    out.backward(paddle.to_tensor(out_grad))
    ours = run_norm(x, out_grad, vectors, False, is_test)
    for result, theirs in zip(ours, [out, mean, variance, *(t.grad for t in leaves)], strict=True):
        assert_close(result, theirs, 200)
