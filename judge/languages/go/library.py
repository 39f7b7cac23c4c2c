"""The Go toolchain on PATH, and what it builds once: the standard library and the harness."""

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from judge import cache
from judge.languages import toolchain
from judge.languages.base import Unbuildable
from judge.languages.build_cache import built_harness
from judge.languages.go.driver import HARNESS
from judge.languages.go.staging import IMPLICIT
from judge.languages.toolchain import Files, Tool

GO = Tool(
    names=("go",),
    needed="Go, version 1.22 or later",
    packages="from go.dev/dl, or `brew install go`",
)
OLDEST = 22
# The user's own settings could make `go` reach the network, or build for another machine.
SETTINGS = {"GOENV": "off", "GOTOOLCHAIN": "local", "GOPROXY": "off", "CGO_ENABLED": "0"}


def _installation() -> dict[str, str]:
    """Asked in the root folder, since a go.mod here could make `go` download another version."""
    told = GO.ask("-C", "/", "env", "-json", "GOROOT", "GOTOOLDIR", "GOVERSION")
    version = re.search(r"\bgo1\.(\d+)", told or GO.ask("version"))  # -C came with Go 1.20
    if version and int(version[1]) < OLDEST:
        raise GO.missing(f"{GO.locate()} is version 1.{version[1]}, which is too old")
    GO.require(version[1] if version and told else "", OLDEST)
    settings: dict[str, str] = json.loads(told[: told.index("}") + 1])
    return settings


def runtime() -> str:
    return _installation()["GOVERSION"].replace("go", "Go ", 1)


def tool(name: str) -> str:
    return os.path.join(_installation()["GOTOOLDIR"], name)


def is_standard(path: str) -> bool:
    parts = path.split("/")
    is_public = not {"", "internal", "vendor", "cmd"} & set(parts) and "." not in path
    return is_public and any(source_files(path))


def source_files(path: str) -> Iterator[Path]:
    """Of a package of the standard library."""
    return Path(_installation()["GOROOT"], "src", path).glob("*.go")


def library(imports: set[str]) -> Path:
    """A folder with `PATH.a` for each package. All of the standard library takes much
    longer to build than its usual part, so that waits until a solution imports from the rest."""
    usual = _built([*IMPLICIT, "math/rand/v2", "encoding/base64", "encoding/hex"])
    is_enough = all(path == "unsafe" or (usual / f"{path}.a").exists() for path in imports)
    return usual if is_enough else _built(["std"])


def _built(packages: list[str]) -> Path:
    files = sorted(Path(__file__).with_name("harness").glob("*.go"))
    sources = {f"harness/{file.name}": file.read_text(encoding="utf-8") for file in files}
    sources["go.mod"] = f"module {HARNESS.partition('/')[0]}\ngo 1.{OLDEST}\n"
    key = cache.digest(_installation(), packages, sources)
    return built_harness("go", key, lambda: _archives(sources, packages))


def _archives(sources: dict[str, str], packages: list[str]) -> Files | Unbuildable:
    """No part of a solution comes here, so `go` runs unconfined, as it must to keep its cache."""
    go = os.path.join(_installation()["GOROOT"], "bin", "go")
    listing = "{{if .Export}}{{.ImportPath}} {{.Export}}{{end}}"
    with tempfile.TemporaryDirectory(prefix="judge-go-") as folder:
        toolchain.write_files(Path(folder), sources)
        options = ["-export", "-deps", "-trimpath", "-gcflags=all=-dwarf=false", "-f", listing]
        built = subprocess.run(
            [go if os.path.exists(go) else GO.locate(), "list", *options, "./harness", *packages],
            cwd=folder,
            env=SETTINGS | {"GOCACHE": f"{folder}/cache", "GOPATH": f"{folder}/path"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )
        if built.returncode:
            return Unbuildable("The compiler failed.", output=built.stderr)
        rows = (line.split(" ", 1) for line in built.stdout.splitlines() if line)
        return {f"{package}.a": Path(file).read_bytes() for package, file in rows}
