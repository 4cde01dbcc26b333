"""`oplane devices`, `ops` and `explain`, as a user runs them."""

import json
import os
import subprocess

import pytest


def oplane(line, status=0, **environment):
    done = subprocess.run(
        [os.environ["OPLANE_PROGRAM"], *line.split()],
        env={**os.environ, "XPU_BLACK_LIST": "", **environment},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == status, done.stderr
    return done


def explain(line, status=0):
    return json.loads(oplane(f"explain {line} --json", status).stdout)


def test_devices_marks_assumed_figures_and_lists_variants():
    assert "cores=54 (assumed)" in oplane("devices").stdout
    assert "Ascend350_354f     28 cores" in oplane("devices --variants").stdout
    assert json.loads(oplane("devices --json").stdout)[0]["name"] == "cpu"


def test_ops_applies_the_black_list_of_the_environment_unless_one_is_given():
    def row(line):
        text = oplane(f"ops --device kunlun1 {line}", XPU_BLACK_LIST="gaussian_random").stdout
        return next(each.split()[2:] for each in text.splitlines() if each.startswith("normal "))

    assert row("") == ["-", "(black-listed)"]
    assert row("--black-list relu") == ["float32"]


def test_explain_has_canns_fields_at_the_top_level():
    device = "--device ascend960dt:cores=64,ub=253952"
    reply = explain(f"StatelessRandomNormalV2 {device} --shape 20000 --dtype float32")
    expected = {"tiling_key": 101, "used_cores": 63, "per_core": 320, "tail_core": 160}
    assert {key: reply[key] for key in expected} == expected


def test_explain_shows_the_choice_the_load_and_a_fault():
    text = oplane("explain uniform --device ascend950 --shape 2e6 --dtype f64").stdout
    assert "kernel    StatelessRandomUniformV2" in text
    assert "declined  StatelessRandomUniformV3: it has no float64 form" in text
    assert "# 31360 elements in 2 tiles" in text
    assert "fault F1  CANN's tile of 21168" in text


def test_explain_reads_tensors_and_attributes():
    tensors = "--tensor x=1,3,224,224 --tensor w=64x3x7x7"
    reply = explain(f"conv2d --device kunlun2 {tensors} --dtype f16 --set strides=2,1")
    assert reply["tensors"]["out"]["shape"] == [1, 64, 109, 218]
    assert reply["dtype"] == "float16"
    reply = explain("StatelessUniform --device ascend950 --shape 8 --from -0.5 --set to=3")
    assert (reply["from_f32"], reply["to_f32"]) == (-0.5, 3)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("StatelessRandomNormalV2 --device ascend950 --shape 8 --alg 2", "alg is 2"),
        ("bernoulli --device kunlun1 --shape 8 --strict", "strict"),
        ("normal --device ascend950:ub=100 --shape 8", "needs 640"),
        ("normal --shape 8 --set std", "NAME=VALUE"),
        ("relu --tensor x=8:float33", "did you mean 'float32'"),
    ],
)
def test_a_refusal_is_json_too(line, cause):
    reply = explain(line, status=1)
    assert reply["status"] == "error"
    assert cause in reply["error"]
