"""Makes one call of the vector format (tests/data/README.md) with PyTorch."""

import math

import torch


def pattern(kind, shape, dtype, device):
    """The inputs that calls name: simple functions of the row-major index."""
    i = torch.arange(math.prod(shape), device=device).reshape(shape)
    values = {
        "ramp": (i % 13 - 6) * 0.375,
        "chances": (i % 9) * 0.125,
        "weights": (i * 7 % 13 + 1) * 0.25,
    }[kind]
    return values.to(dtype)


def run(call, device):
    op, shape, args = call["op"], call["shape"], call["args"]
    dtype = getattr(torch, call["dtype"])
    inputs = {
        name: pattern(spec["pattern"], spec["shape"], getattr(torch, spec["dtype"]), device)
        for name, spec in call.get("inputs", {}).items()
    }
    out = torch.empty(shape, dtype=dtype, device=device)
    mean, std = args.get("mean", 0.0), args.get("std", 1.0)
    if op == "normal" and inputs:
        return torch.normal(inputs.get("mean", mean), inputs.get("std", std))
    if op == "normal":
        return out.normal_(mean, std)
    if op == "uniform":
        return out.uniform_(args.get("low", 0.0), args.get("high", 1.0))
    if op == "randint":
        return out.random_(args["low"], args["high"])
    if op == "bernoulli":
        return out.bernoulli_(inputs["p"] if inputs else args["p"])
    if op == "exponential":
        return out.exponential_(args.get("rate", 1.0))
    if op == "gumbel":
        return -out.exponential_().log()  # As gumbel_softmax draws it.
    if op == "truncated_normal":
        return torch.nn.init.trunc_normal_(out, mean, std, args["low"], args["high"])
    if op == "dropout":
        return torch.nn.functional.dropout(inputs["x"], args["p"])
    if op == "randperm":
        return torch.randperm(shape[0], dtype=dtype, device=device)
    assert op == "multinomial"
    return torch.multinomial(inputs["weights"], args["num_samples"], bool(args["replacement"]))
