"""Real gloo processes on loopback fill DTensors, which must join into the unsharded tensor."""

import datetime
import multiprocessing
import os

import numpy as np
import oplane
import pytest

torch = pytest.importorskip("torch")

SHAPES = [(7, 5), (2, 1)]  # Uneven shards, and empty ones.


def check_mesh(mesh, placements):
    from torch.distributed import tensor as dtensor

    for shape in SHAPES:
        out = dtensor.empty(shape, device_mesh=mesh, placements=placements)
        assert oplane.normal(std=2, seed=42, out=out) is out
        np.testing.assert_array_equal(out.full_tensor(), oplane.normal(shape, std=2, seed=42))

        generator, alone = oplane.Generator(3), oplane.Generator(3)
        generator.uniform(shape, out=out)
        generator.dropout(out, 0.5, out=out)
        np.testing.assert_array_equal(out.full_tensor(), alone.dropout(alone.uniform(shape), 0.5))


def run_rank(rank, ranks, store):
    from torch import distributed
    from torch.distributed.tensor import DTensor, Partial, Replicate, Shard, distribute_module

    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    distributed.init_process_group(
        "gloo", f"file://{store}", datetime.timedelta(minutes=5), ranks, rank
    )
    line = distributed.init_device_mesh("cpu", (ranks,))
    for placement in (Shard(0), Shard(1), Replicate()):
        check_mesh(line, [placement])
    grid = distributed.init_device_mesh("cpu", (ranks // 2, 2) if ranks == 4 else (1, ranks))
    for placements in ([Shard(0), Shard(0)], [Shard(1), Shard(0)]):
        check_mesh(grid, placements)

    weight = distribute_module(torch.nn.Linear(3, 2), line).weight
    oplane.normal(seed=1, out=weight)
    np.testing.assert_array_equal(weight.full_tensor().detach(), oplane.normal((2, 3), seed=1))
    with pytest.raises(ValueError, match="shape is"):
        oplane.normal((3, 3), seed=1, out=weight)
    with pytest.raises(TypeError, match="can only be filled"):
        oplane.relu(weight)
    with pytest.raises(ValueError, match="Shard or Replicate"):
        oplane.normal(seed=1, out=DTensor.from_local(torch.zeros(2), line, [Partial()]))
    distributed.destroy_process_group()


@pytest.mark.parametrize("ranks", [1, 2, 3, 4])
def test_any_sharding_gives_the_same_tensor(tmp_path, ranks):
    starter = multiprocessing.get_context("forkserver")
    starter.set_forkserver_preload(["torch.distributed.tensor", "torch._dynamo"])
    processes = [
        starter.Process(target=run_rank, args=(rank, ranks, tmp_path / "store"), daemon=True)
        for rank in range(ranks)
    ]
    for process in processes:
        process.start()
    for process in processes:
        process.join(600)
    assert [process.exitcode for process in processes] == [0] * ranks
