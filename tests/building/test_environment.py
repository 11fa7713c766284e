"""Setting up the book's environment must leave the user's other environments alone."""

import runpy
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def test_a_path_file_shared_with_the_installer_s_cache_is_not_written_through(tmp_path):
    cached, packages = tmp_path / "cached.pth", tmp_path / "venv" / "lib" / "site-packages"
    cached.write_text("absolute", encoding="ascii")
    packages.mkdir(parents=True)
    (link := packages / "_loglik.pth").hardlink_to(cached)

    runpy.run_path(str(ROOT / "scripts" / "setup_environment.py"))["make_source_path_relative"](
        tmp_path / "venv"
    )

    assert (packages / link.read_text(encoding="ascii")).resolve() == ROOT / "src"
    assert cached.read_text(encoding="ascii") == "absolute"
