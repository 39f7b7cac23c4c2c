"""A virtual environment for each judge, kept between benchmark runs."""

import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
HOME = Path(tempfile.gettempdir()) / f"judge-benchmark-{sys.version_info.minor}"

# Each list is one `pip install`. DMOJ needs a C compiler and libseccomp's headers to build.
PACKAGES = {
    "dmoj": [["dmoj==4.1.0", "setuptools<80"]],
    "oj": [["online-judge-tools==11.5.1", "setuptools<80"]],
    "evalplus": [["numpy", "psutil"], ["--no-deps", "evalplus==0.3.1"]],
    "pytest": [["pytest", "pytest-timeout"]],
    "xdist": [["pytest", "pytest-timeout", "pytest-xdist"]],
    "judge": [[str(ROOT)]],
}
# DMOJ does not build on Python 3.15. The solutions that it starts still run on this Python.
OLDER_PYTHON = {"dmoj": "python3.11"}


def program(environment: str, name: str = "python") -> str:
    folder = HOME / environment
    if not (folder / "ready").exists():
        python = OLDER_PYTHON.get(environment, sys.executable)
        subprocess.run([python, "-m", "venv", "--clear", folder], check=True)
        for packages in PACKAGES[environment]:
            _install(folder, packages)
        (folder / "ready").touch()
    return str(folder / "bin" / name)


def installed_judge() -> str:
    """The `judge` command as a user gets it, built from this checkout as it is now."""
    command = program("judge", "judge")
    _install(HOME / "judge", [str(ROOT)])  # pip installs a folder again each time
    return command


def _install(folder: Path, packages: list[str]) -> None:
    done = subprocess.run(
        [folder / "bin/pip", "install", *packages], capture_output=True, text=True, check=False
    )
    if done.returncode:
        sys.exit(f"Cannot install {' '.join(packages)}:\n{done.stdout[-2000:]}{done.stderr}")
