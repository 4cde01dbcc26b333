"""Convolutions against real PyTorch and Paddle."""

import ml_dtypes
import numpy as np
import oplane
import paddle
import pytest
import torch
from torch.nn import functional

# Batch, channels, height, width, filters, taps, stride, padding, dilation, groups.
LAYERS = [
    (2, 3, 224, 224, 64, 7, 2, 3, 1, 1),
    (3, 64, 56, 56, 64, 3, 1, 1, 1, 1),
    (2, 256, 56, 56, 512, 1, 2, 0, 1, 1),
    (5, 512, 7, 7, 2048, 1, 1, 0, 1, 1),
    (2, 128, 28, 28, 128, 3, 2, 1, 1, 32),
    (2, 144, 56, 56, 144, 3, 2, 1, 1, 144),
    (1, 40, 19, 23, 80, 5, 1, 2, 1, 40),
    (2, 96, 33, 33, 48, 3, 1, 12, 12, 1),
    (1, 7, 2, 3, 9, 3, 2, 5, 1, 1),
]
# Each activation, with its name, its parameters in Paddle's fusion passes, and PyTorch's function.
ACTIVATIONS = [
    ("relu", 0, 0, functional.relu),
    ("leaky_relu", 0.01, 0, functional.leaky_relu),
    ("clip", -1, 2, lambda y: y.clamp(-1, 2)),
    ("relu6", 0, 6, functional.relu6),
    ("hard_sigmoid", 1 / 6, 0.5, functional.hardsigmoid),
    ("hard_swish", 1 / 6, 0.5, functional.hardswish),
    ("swish", 1, 0, functional.silu),
    ("gelu", 0, 0, functional.gelu),
    ("gelu_erf", 0, 0, functional.gelu),
    ("gelu_tanh", 0, 0, lambda y: functional.gelu(y, approximate="tanh")),
    ("mish", 0, 0, functional.mish),
    ("sigmoid", 0, 0, torch.sigmoid),
    ("tanh", 0, 0, torch.tanh),
    ("abs", 0, 0, torch.abs),
    ("sqrt", 0, 0, torch.sqrt),
]
# The error allowed, relative to the largest value.
TOLERANCES = {np.float64: 1e-13, np.float32: 1e-5, np.float16: 1e-3, ml_dtypes.bfloat16: 5e-3}


def draw(*shapes, dtype=np.float32):
    generator = np.random.default_rng(0)
    return [generator.uniform(-1, 1, shape).astype(dtype) for shape in shapes]


def assert_close(ours, theirs, tolerance=1e-5):
    assert ours.shape == theirs.shape
    atol = tolerance * np.nanmax(np.abs(theirs))
    np.testing.assert_allclose(ours.astype(np.float64), theirs, rtol=0, atol=atol)


def to_nhwc(array):
    return np.ascontiguousarray(array.transpose(0, 2, 3, 1))


@pytest.mark.parametrize("dtype", TOLERANCES)
@pytest.mark.parametrize("layer", LAYERS, ids=str)
def test_layers_and_their_gradients_match_pytorch(layer, dtype):
    n, c, height, width, filters, taps, stride, padding, dilation, groups = layer
    x, w = draw((n, c, height, width), (filters, c // groups, taps, taps), dtype=dtype)
    tx, tw = (torch.tensor(a.astype(np.float64), requires_grad=True) for a in (x, w))
    ty = functional.conv2d(tx, tw, None, stride, padding, dilation, groups)
    (dy,) = draw(ty.shape, dtype=dtype)
    ty.backward(torch.tensor(dy.astype(np.float64)))
    for data_format, arrange in (("NCHW", np.asarray), ("NHWC", to_nhwc)):
        window = {
            "strides": stride,
            "paddings": padding,
            "dilations": dilation,
            "groups": groups,
            "data_format": data_format,
        }
        y = oplane.conv2d(arrange(x), w, **window)
        dx, dw = oplane.conv2d_grad(
            arrange(x), w, arrange(dy), return_x_grad=True, return_w_grad=True, **window
        )
        assert_close(y, arrange(ty.detach().numpy()), TOLERANCES[dtype])
        assert_close(dx, arrange(tx.grad.numpy()), TOLERANCES[dtype])
        assert_close(dw, tw.grad.numpy(), TOLERANCES[dtype])


@pytest.mark.parametrize("dtype", [np.int8, np.uint8])
@pytest.mark.parametrize("layer", LAYERS, ids=str)
def test_byte_sums_are_exact(layer, dtype):
    n, c, height, width, filters, taps, stride, padding, dilation, groups = layer
    generator = np.random.default_rng(0)
    x = generator.integers(0, 256, (n, c, height, width), np.uint8).view(dtype)
    w = generator.integers(-128, 128, (filters, c // groups, taps, taps), np.int8)
    tx, tw = torch.tensor(x).double(), torch.tensor(w).double()
    theirs = functional.conv2d(tx, tw, None, stride, padding, dilation, groups).float()
    ours = oplane.conv2d(
        x, w, strides=stride, paddings=padding, dilations=dilation, groups=groups, dtype="float32"
    )
    np.testing.assert_array_equal(ours, theirs.numpy())


@pytest.mark.parametrize(("taps", "dilation"), [(2, 1), (2, 3), (3, 1), (3, 3)])
@pytest.mark.filterwarnings("ignore:Using padding='same'")
def test_same_padding_matches_pytorch(taps, dilation):
    x, w = draw((1, 4, 9, 10), (5, 4, taps, taps))
    theirs = functional.conv2d(torch.tensor(x), torch.tensor(w), padding="same", dilation=dilation)
    assert_close(oplane.conv2d(x, w, padding_algorithm="SAME", dilations=dilation), theirs.numpy())


@pytest.mark.parametrize(("name", "alpha", "beta", "function"), ACTIVATIONS)
def test_activations_match_pytorch_by_default(name, alpha, beta, function):
    x, w, bias, residual = draw((2, 16, 9, 9), (24, 16, 3, 3), (24,), (2, 24, 7, 7))
    y = functional.conv2d(*(torch.tensor(a).double() for a in (x, w, bias))) + torch.tensor(
        residual
    )
    bounds = {"alpha": alpha, "beta": beta} if name == "clip" else {}
    ours = oplane.conv2d(x, w, bias, residual, activation=name, **bounds)
    assert_close(ours, function(y).numpy(), 1e-4)


@pytest.mark.parametrize("data_format", ["NCHW", "NHWC"])
@pytest.mark.parametrize("groups", [1, 2, 6])
@pytest.mark.parametrize("padding", [[1, 2], [0, 3, 2, 1], "SAME", "VALID"], ids=str)
@pytest.mark.parametrize(("strides", "dilations"), [([1, 1], [2, 2]), ([2, 3], [1, 1])], ids=str)
def test_padding_forms_and_gradients_match_paddle(strides, dilations, padding, groups, data_format):
    shape = (2, 6, 11, 10) if data_format == "NCHW" else (2, 11, 10, 6)
    x, w = draw(shape, (12, 6 // groups, 4, 3), dtype=np.float64)
    px, pw = (paddle.to_tensor(a, stop_gradient=False) for a in (x, w))
    py = paddle.nn.functional.conv2d(px, pw, None, strides, padding, dilations, groups, data_format)
    (dy,) = draw(py.shape, dtype=np.float64)
    py.backward(paddle.to_tensor(dy))
    window = {
        "strides": strides,
        "dilations": dilations,
        "groups": groups,
        "data_format": data_format,
        "compat": "paddle",
    }
    window["padding_algorithm" if isinstance(padding, str) else "paddings"] = padding
    dx, dw = oplane.conv2d_grad(x, w, dy, return_x_grad=True, return_w_grad=True, **window)
    assert_close(oplane.conv2d(x, w, **window), py.numpy(), 1e-13)
    assert_close(dx, px.grad.numpy(), 1e-13)
    assert_close(dw, pw.grad.numpy(), 1e-13)


def run_in_paddle(inputs, attributes, dtype):
    """Runs a fused_conv2d from a legacy program, as Paddle's own oneDNN tests do."""
    paddle.enable_static()
    try:
        with paddle.pir_utils.OldIrGuard():
            program = paddle.static.Program()
            block = program.global_block()
            variables = {
                name: block.create_var(name=name, shape=a.shape, dtype=a.dtype)
                for name, a in inputs.items()
            }
            output = block.create_var(name="Output", dtype=dtype)
            block.append_op(
                type="fused_conv2d", inputs=variables, outputs={"Output": output}, attrs=attributes
            )
            executor = paddle.static.Executor(paddle.CPUPlace())
            return executor.run(
                program, feed=inputs, fetch_list=[output], scope=paddle.static.Scope()
            )[0]
    finally:
        paddle.disable_static()


@pytest.mark.parametrize(("name", "alpha", "beta"), [row[:3] for row in ACTIVATIONS])
def test_a_legacy_fused_call_matches_paddle(name, alpha, beta):
    arrays = draw((2, 8, 6, 6), (16, 8, 3, 3), (16,), (2, 16, 6, 6))
    inputs = dict(zip(["Input", "Filter", "Bias", "ResidualData"], arrays, strict=True))
    attributes = {
        "paddings": [1, 1],
        "fuse_activation": name,
        "fuse_alpha": float(alpha),
        "fuse_beta": float(beta),
        "fuse_residual_connection": True,
        "use_onednn": True,
    }
    ours = oplane.call("fused_conv2d", **inputs, **attributes)
    assert_close(ours, run_in_paddle(inputs, attributes, "float32"), 1e-4)


@pytest.mark.parametrize("residual", [False, True])
@pytest.mark.parametrize("activation", ["", "relu"])
@pytest.mark.parametrize("dtype", [np.uint8, np.int8])
def test_a_legacy_int8_call_matches_paddle(dtype, activation, residual):
    generator = np.random.default_rng(0)
    low = 0 if dtype == np.uint8 else -20
    w, bias = draw((6, 4, 3, 3), (6,))
    scales = np.float32([10, 12, 20, 30, 40, 50]).reshape(-1, 1, 1, 1)
    if dtype == np.int8:  # Without VNNI Paddle halves the quantised weights, so they must be even.
        w = np.round(w * scales / 2) * 2 / scales
    inputs = {"Input": generator.integers(low, 40, (2, 4, 7, 7), dtype), "Filter": w, "Bias": bias}
    if residual:
        inputs["ResidualData"] = generator.integers(low, 100, (2, 6, 5, 5), dtype)
    attributes = {
        "fuse_activation": activation,
        "fuse_residual_connection": residual,
        "Scale_in": 0.95,
        "Scale_out": 1.3,
        "Scale_in_eltwise": 0.7,
        "Scale_weights": scales.ravel().tolist(),
        "mkldnn_data_type": "int8",
        "use_onednn": True,
    }
    ours = oplane.call("fused_conv2d", compat="paddle", **inputs, **attributes)
    theirs = run_in_paddle(inputs, attributes, ours.dtype.name)
    assert ours.dtype == theirs.dtype
    # Paddle's own results vary by a step with the processor, and with how ties fall.
    assert np.abs(ours.astype(int) - theirs).max() <= 1
    assert np.mean(ours != theirs) < 0.01
