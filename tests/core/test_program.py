"""The oplane program's drawing commands, as a user runs them."""

import os
import resource
import shlex
import signal
import subprocess
import time

import ml_dtypes
import numpy as np
import pytest
import torch

PROGRAM = os.environ["OPLANE_PROGRAM"]


@pytest.fixture(autouse=True)
def _in_an_empty_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def oplane(line, **options):
    command = [PROGRAM, *shlex.split(line)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def drawn(line):
    done = oplane(line + " -o x.npy")
    assert done.returncode == 0, done.stderr
    return np.load("x.npy")


def limit(kind, size):
    return lambda: resource.setrlimit(kind, (size, size))


@pytest.mark.parametrize("count", [5, 9_000_005])
def test_a_file_written_in_pieces_holds_pytorchs_tensor(count):
    torch.manual_seed(42)
    ours = drawn(f"normal --shape {count} --seed 42 --compat torch-cpu")
    np.testing.assert_allclose(ours, torch.randn(count), rtol=4e-6, atol=4e-6)


def test_pieces_of_a_window_join_up():
    whole = drawn("uniform --shape 3,2000,2500 --seed 1")
    part = drawn("uniform --shape 3,2000,2500 --seed 1 --window-start 1,7,9")
    np.testing.assert_array_equal(part, whole[1:, 7:, 9:])


def test_bfloat16_is_two_raw_bytes_and_odd_shapes_load():
    narrow = drawn("normal --shape 99 --seed 1 --dtype bfloat16").view(ml_dtypes.bfloat16)
    assert np.all(narrow == drawn("normal --shape 99 --seed 1").astype(ml_dtypes.bfloat16))
    assert drawn("normal --shape '[]' --seed 1").shape == ()
    assert drawn("normal --shape 3,0 --seed 1").shape == (3, 0)


@pytest.mark.parametrize(
    ("line", "dtype", "least", "most"),
    [
        ("randint --shape 900 --low -3 --high 4", "int64", -3, 3),
        ("bernoulli --shape 900 --p 0.5", "bool", 0, 1),
        ("bits --shape 9000 --dtype u8", "uint8", 0, 255),
        ("truncated-normal --shape 90000 --low -1 --high 2", "float32", -1, 2),
        ("randperm --n 50 --compat jax", "int64", 0, 49),
        ("multinomial --weights 0,1,1,0 --num-samples 99 --replacement", "int64", 1, 2),
        ("dropout --x 1,1,1,1,1,1,1,1,1,1,1,1 --p 0.5", "float32", 0, 2),
    ],
)
def test_every_kind_of_op_draws(line, dtype, least, most):
    x = drawn(line + " --seed 1")
    assert x.dtype == dtype
    assert [float(x.min()), float(x.max())] == pytest.approx([least, most], abs=0.01)


@pytest.mark.parametrize("shape", ["4x1000", "4 X 1e3", "(4, 1_000)", " [4; 1000] ", "4 1000"])
def test_input_may_be_typed_loosely(shape):
    loose = oplane(f"normal --shape '{shape}' --seed 0x2A --dtype BF16 --compat 'Torch_CUDA: A100'")
    clean = oplane("normal --shape 4,1000 --seed 42 --dtype bfloat16 --compat torch-cuda:a100")
    assert loose.stdout == clean.stdout
    assert clean.stdout.startswith("bfloat16 [4,1000]")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--shape 1,000,000", "commas separate entries"),
        ("--shape 4 --std 0,5", "decimal point"),
        ("--shape 4 --std -1", "std is -1"),
        ("--shape 1e15,1e15", "1000000000000000"),
        ("--shape 1e15", "No space left"),
        ("--shape 4 --compat torch-cuda", "needs a card"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_old_file(tmp_path, options, cause):
    (tmp_path / "x.npy").write_text("old")
    done = oplane(f"normal --seed 1 -o x.npy {options}")
    assert done.returncode != 0
    assert cause in done.stderr
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"x.npy": "old"}


def test_a_failed_write_leaves_nothing():
    done = oplane(
        "normal --shape 1e6 --seed 1 -o x.npy", preexec_fn=limit(resource.RLIMIT_FSIZE, 99999)
    )
    assert "cannot write" in done.stderr
    assert os.listdir() == []


def test_an_interrupt_leaves_nothing():
    line = "normal --shape 2e8 --seed 1 --device cpu:isa=portable -o x.npy"
    with subprocess.Popen([PROGRAM, *line.split()]) as running:
        while running.poll() is None and not any(os.path.getsize(name) for name in os.listdir()):
            time.sleep(0.01)
        running.terminate()
    assert running.returncode == -signal.SIGTERM
    assert os.listdir() == []


def test_a_tensor_larger_than_memory_is_drawn_and_an_absurd_one_is_refused():
    cap = limit(resource.RLIMIT_DATA, 300 << 20)
    assert oplane("uniform --shape 1e8 --seed 1 --threads 2", preexec_fn=cap).returncode == 0
    done = oplane("randperm --n 2e9 --seed 1", preexec_fn=cap)
    assert done.returncode == 1
    assert "memory" in done.stderr
