"""The audit is too slow to run with the tests, but it must still find where to plant its errors."""

import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("path", sorted(ROOT.glob("audit/errors/*.toml")), ids=lambda p: p.stem)
def test_each_planted_error_has_one_place_in_the_library(path):
    places = {
        name: (ROOT / "src/loglik" / error["file"]).read_text("utf-8").count(error["right"])
        for name, error in tomllib.loads(path.read_text("utf-8-sig")).items()
    }
    assert places == dict.fromkeys(places, 1)
