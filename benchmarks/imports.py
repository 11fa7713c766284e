"""Time importing the numerical modules against scipy.stats: ``python -m benchmarks.imports``."""

import pkgutil
import subprocess
import sys

import loglik

NOT_NUMERICAL = {"check", "plots", "tables"}
MODULES = [
    module.name
    for module in pkgutil.iter_modules(loglik.__path__)
    if not module.name.startswith("_") and module.name not in NOT_NUMERICAL
]
OURS = ", ".join(f"loglik.{module}" for module in MODULES)
ON_FIRST_USE = "scipy.special, scipy.linalg"
ROUNDS = 9
TARGET = 0.5


def import_seconds(modules: str) -> float:
    """Time the import alone, NumPy's included, in a fresh interpreter."""
    code = f"from time import perf_counter as now; t = now(); import {modules}; print(now() - t)"
    return float(subprocess.check_output([sys.executable, "-c", code]))


def main() -> None:
    imports = {
        "all numerical modules": OURS,
        "with the parts of SciPy that they load at first use": f"{OURS}, {ON_FIRST_USE}",
        "scipy.stats": "scipy.stats",
        "numpy": "numpy",
    }
    rounds = [[import_seconds(modules) for modules in imports.values()] for _ in range(ROUNDS)]
    least = dict(zip(imports, map(min, zip(*rounds, strict=True)), strict=True))
    shares = {name: seconds / least["scipy.stats"] for name, seconds in least.items()}
    print(f"| Import | Best of {ROUNDS} | Share of scipy.stats |\n|---|--:|--:|")
    for name, seconds in least.items():
        print(f"| {name} | {seconds * 1e3:.0f} ms | {shares[name]:.2f} |")
    if shares["all numerical modules"] >= TARGET:
        sys.exit(f"The numerical modules must import in under {TARGET} of scipy.stats's time.")


if __name__ == "__main__":
    main()
