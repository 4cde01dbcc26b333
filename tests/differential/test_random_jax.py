"""jax.random, under keys that have been split and folded."""

import jax
import numpy as np
import oplane
from patterns import inputs_of
from random_calls import check, every_rule, fresh_call, trials


def run(call, key):
    op, shape, dtype = call["op"], call["shape"], call["dtype"]
    args = call["args"] | {name: jax.numpy.asarray(x) for name, x in inputs_of(call).items()}
    mean, std = args.get("mean", 0.0), args.get("std", 1.0)
    if op == "normal":
        return jax.random.normal(key, shape, dtype) * std + mean
    if op == "truncated_normal":
        low, high = (args["low"] - mean) / std, (args["high"] - mean) / std
        return jax.random.truncated_normal(key, low, high, shape, dtype) * std + mean
    if op == "uniform":
        return jax.random.uniform(key, shape, dtype, args.get("low", 0.0), args.get("high", 1.0))
    if op == "randint":
        narrow = "int32" if dtype == "int64" else dtype
        return jax.random.randint(key, shape, args["low"], args["high"], narrow)
    if op == "bernoulli":
        return jax.random.bernoulli(key, args["p"], shape)
    if op == "exponential":
        return jax.random.exponential(key, shape, dtype) / args.get("rate", 1.0)
    if op == "randperm":
        return jax.random.permutation(key, shape[0])
    if op == "multinomial":
        drawn = jax.random.categorical(
            key, args["weights"], shape=shape[::-1], replace=args["replacement"]
        )
        return drawn.T
    return getattr(jax.random, op)(key, shape, dtype)


@every_rule("jax")
def test_a_call(op, dtype):
    for rng in trials(op, dtype):
        seed, child, data = rng.getrandbits(31), rng.randrange(4), rng.getrandbits(32)
        key = jax.random.fold_in(jax.random.split(jax.random.key(seed), 4)[child], data)
        generator = oplane.Generator(seed, "jax").split(4)[child].fold_in(data)
        call = fresh_call(rng, op, dtype, integer_bits=31)
        if op == "multinomial":
            call["args"].update(logits=True)
            call["args"]["replacement"] &= call["args"]["num_samples"] == 1
        theirs = np.asarray(run(call, key))
        check(call, generator, theirs.astype("float32") if dtype == "bfloat16" else theirs)
