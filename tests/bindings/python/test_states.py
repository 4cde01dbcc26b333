"""Seeds in all their forms, and generators."""

import copy
import pickle

import numpy as np
import oplane
import pytest
from numpy.testing import assert_allclose, assert_array_equal


def draw(**state):
    return oplane.uniform(5, **state).tolist()


def test_seed_forms():
    assert draw(seed=-1) == draw(seed=2**64 - 1) == draw(seed=np.int8(-1)) != draw(seed=1)
    assert draw(seed=7, offset=np.uint8(2)) == draw(seed=np.array(7), offset=2) != draw(seed=7)


def test_a_pair_is_a_jax_key():
    # jax.random.uniform(jax.random.key(0))
    for seed in (0, (0, 0), [0, 0], np.zeros(2, np.uint32)):
        assert_allclose(oplane.uniform((), seed=seed, compat="jax"), 0.947667, atol=1e-6)


def test_key_and_counter():
    key, counter = oplane.Generator(9, offset=3).key_and_counter()
    words = [counter >> shift & 0xFFFFFFFF for shift in range(0, 128, 32)]
    assert (
        draw(key=key, counter=counter) == draw(key=[key], counter=words) == draw(seed=9, offset=3)
    )


def test_one_seed_per_row():
    for seeds in ([4, -1], np.array([4, 0, -1])[::2]):
        rows = oplane.uniform((2, 5), seeds=seeds, offset=[0, 6])
        assert rows.tolist() == [draw(seed=4), draw(seed=-1, offset=6)]


@pytest.mark.parametrize(
    ("state", "error", "message"),
    [
        ({"seed": 1.5}, TypeError, "seed has 1.5"),
        ({"seed": "1"}, TypeError, "seed has '1'"),
        ({"seed": 2**64}, ValueError, "seed has"),
        ({"seed": (1, 2, 3)}, ValueError, "one or a pair"),
        ({"seed": 1, "offset": -1}, ValueError, "offset has -1"),
        ({"seed": (1, 2), "offset": 1}, ValueError, "offset is 1"),
        ({"seed": 1, "key": 1}, TypeError, "one of seed"),
        ({"seed": 1, "counter": 1}, TypeError, "without key"),
        ({"seeds": 1}, TypeError, "per row"),
        ({"seeds": [1, 2]}, ValueError, "row"),
        ({"seeds": range(5), "offset": [1]}, ValueError, "offset must be a dense row of 5"),
    ],
)
def test_bad_states(state, error, message):
    with pytest.raises(error, match=message):
        draw(**state)


def test_a_generator_advances_unless_refused():
    generator = oplane.Generator(5, engine="threefry")
    assert generator.uniform(5).tolist() == draw(seed=5, engine="threefry")
    with pytest.raises(ValueError, match="low"):
        generator.uniform(5, 2, 1)
    with pytest.raises(TypeError, match="has its own"):
        generator.uniform(5, seed=1)
    with pytest.raises(TypeError, match="has its own"):
        generator.uniform(5, offset=1)
    assert draw(seed=generator) == draw(seed=5, offset=1, engine="threefry")


@pytest.mark.parametrize("compat", [None, "torch-cpu"])
def test_a_generator_resumes(compat):
    generator = oplane.Generator(5, compat, device="cpu")
    generator.normal(3)
    copies = [pickle.loads(pickle.dumps(generator)), copy.copy(generator)]
    assert all(twin.device == "cpu" for twin in copies)
    copies.append(oplane.Generator.restore(bytearray(generator.save())))
    expected = generator.normal(3)
    for twin in copies:
        assert_array_equal(twin.normal(3), expected)
    with pytest.raises(ValueError):
        oplane.Generator.restore(generator.save()[:-1])


def test_split_is_fold_in():
    parent = oplane.Generator(1, "jax")
    first, second = (child.uniform(4).tolist() for child in parent.split())
    assert first != second == parent.fold_in(1).uniform(4).tolist()
