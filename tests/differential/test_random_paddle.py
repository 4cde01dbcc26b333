"""Paddle's CPU generator, and its op seeds."""

import oplane
import paddle
from patterns import inputs_of
from random_calls import check, every_rule, fresh_call, rules_of, trials


def run(call):
    op, shape, dtype, args = call["op"], call["shape"], call["dtype"], call["args"]
    inputs = {name: paddle.to_tensor(x) for name, x in inputs_of(call).items()}
    seed, mean, std = args.get("op_seed", 0), args.get("mean", 0.0), args.get("std", 1.0)
    if op == "normal":
        return paddle.tensor.random.gaussian(shape, mean, std, seed, dtype)
    if op == "truncated_normal":
        out = paddle.create_parameter(
            shape,
            dtype,
            default_initializer=paddle.nn.initializer.TruncatedNormal(
                mean, std, args["low"], args["high"]
            ),
        )
        return out.detach()
    if op == "uniform":
        return paddle.uniform(shape, dtype, args.get("low", 0.0), args.get("high", 1.0), seed)
    if op == "randint":
        return paddle.randint(args["low"], args["high"], shape, dtype)
    if op == "bernoulli":
        kind = "float32" if dtype == "bool" else dtype
        return paddle.bernoulli(inputs["p"] if inputs else paddle.full(shape, args["p"], kind))
    if op == "exponential":
        return paddle.empty(shape, dtype).exponential_(args.get("rate", 1.0))
    if op == "dropout":
        return paddle.nn.functional.dropout(inputs["x"], args["p"])
    if op == "multinomial":
        return paddle.multinomial(inputs["weights"], args["num_samples"], args["replacement"])
    return paddle.randperm(shape[0], dtype)


@every_rule("paddle-cpu")
def test_a_sequence_of_calls(op, dtype):
    for rng in trials(op, dtype):
        seed = rng.getrandbits(31)
        paddle.seed(seed)
        generator = oplane.Generator(seed, "paddle-cpu")
        for rule in [(op, dtype), (op, dtype), *rng.sample(rules_of("paddle-cpu"), 2)]:
            call = fresh_call(rng, *rule, tensors=rule[0] != "normal", integer_bits=31)
            if rule[0] in ("normal", "uniform") and rng.random() < 0.3:
                call["args"]["op_seed"] = rng.randint(1, 2**31 - 1)
            if rule[0] == "multinomial":
                call["args"]["replacement"] |= call["args"]["num_samples"] > 1
            theirs = run(call)
            check(
                call, generator, (theirs.astype("float32") if "16" in rule[1] else theirs).numpy()
            )
