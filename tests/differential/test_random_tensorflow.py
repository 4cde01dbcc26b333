"""tf.random.stateless_*, in eager mode."""

import oplane
import tensorflow as tf
from patterns import inputs_of
from random_calls import check, every_rule, fresh_call, trials


def run(call, seed):
    op, shape, dtype = call["op"], call["shape"], call["dtype"]
    args = call["args"] | inputs_of(call)
    if op in ("normal", "truncated_normal"):
        draw = getattr(tf.random, f"stateless_{op}")
        return draw(shape, seed, args.get("mean", 0.0), args.get("std", 1.0), dtype)
    if op == "dropout":
        return tf.nn.experimental.stateless_dropout(args["x"], args["p"], seed)
    if op == "bits":
        return tf.random.stateless_uniform(shape, seed, None, None, dtype)
    return tf.random.stateless_uniform(shape, seed, args.get("low", 0), args.get("high"), dtype)


@every_rule("tensorflow")
def test_a_call(op, dtype):
    for rng in trials(op, dtype):
        seed = [rng.randint(-(2**40), 2**40), rng.randint(-9, 2**63 - 1)]
        call = fresh_call(rng, op, dtype)
        if op == "truncated_normal":
            mean, std = call["args"].get("mean", 0), call["args"].get("std", 1)
            call["args"].update(low=mean - 2 * std, high=mean + 2 * std)
        theirs = run(call, tf.constant(seed, "int64")).numpy()
        generator = oplane.Generator(seed, "tensorflow")
        check(call, generator, theirs.astype("float32") if dtype == "bfloat16" else theirs)
