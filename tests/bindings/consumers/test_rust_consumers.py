"""A crate outside the checkout that depends on a git URL, with no registry."""

import os

import pytest


@pytest.mark.parametrize("library", ["installed", "from source"])
def test_git_dependency(request, tmp_path, run, manual_block, repository, first_draws, library):
    manifest = '[package]\nname = "user"\nversion = "0.1.0"\nedition = "2021"\n\n'
    dependency = manual_block("install.md", "toml").replace("GIT_URL", repository[0])
    (tmp_path / "Cargo.toml").write_text(manifest + dependency)
    (tmp_path / "src").mkdir()
    (tmp_path / "src/main.rs").write_text(manual_block("rust.md", "rust", "fn main"))
    env = os.environ | {"CARGO_HOME": str(tmp_path / "cargo")}
    if library == "installed":
        env |= request.getfixturevalue("pkg_config_env")
    assert first_draws in run("cargo", "run", cwd=tmp_path, env=env)
    built_its_own = any(tmp_path.glob("target/debug/build/*/out/build/build.ninja"))
    assert built_its_own == (library == "from source")
