"""The dynamic loader and the shared libraries that an installed program needs.

Nix, Homebrew and conda keep theirs outside the system's folders, and some programs find them only
through LD_LIBRARY_PATH. The loader is asked, so that a child gets those files and no others.
"""

import contextlib
import functools
import glob
import importlib.util
import os
import re
import subprocess
import sys
from collections.abc import Iterable

lazy from judge import cache

SEARCH_PATH, LOADER_CACHE = "LD_LIBRARY_PATH", "/etc/ld.so.cache"
# sysconfig knows this too, but gives None to a thread while another is loading it.
_multiarch = getattr(sys.implementation, "_multiarch", "")
SYSTEM_FOLDERS = ["/lib64", "/usr/lib64"]
SYSTEM_FOLDERS += [f"/lib/{_multiarch}", f"/usr/lib/{_multiarch}"] if _multiarch else []


def loaded_by(program: str, *plugin_folders: str) -> list[str]:
    """For `program` and the plugins that it may load later.

    Never pass a solution: a program that is linked statically would run, unconfined.
    """
    search = os.pathsep.join(_search_folders())
    files = {*_trace(program, folder, search) for folder in plugin_folders or [""]}
    return sorted(files)


def loaded_by_python() -> list[str]:
    """For this interpreter, with the extension modules of the standard library and of NumPy."""
    return loaded_by(sys.executable, *_extension_folders())


@functools.cache
def _extension_folders() -> list[str]:
    folders = [path for path in sys.path if path.endswith("lib-dynload")]
    if (numpy := importlib.util.find_spec("numpy")) and numpy.origin:
        folders += glob.glob(os.path.join(glob.escape(os.path.dirname(numpy.origin)), "*core"))
    return folders


def environment_for(files: Iterable[str]) -> dict[str, str]:
    """The judge's LD_LIBRARY_PATH, cut down to the folders with a library among `files`."""
    used = {os.path.dirname(file) for file in files if ".so" in os.path.basename(file)}
    folders = [folder for folder in _search_folders() if folder in used]
    return {SEARCH_PATH: os.pathsep.join(folders)} if folders else {}


def _search_folders() -> list[str]:
    listed = os.environ.get(SEARCH_PATH, "").split(os.pathsep)
    return [os.path.abspath(folder) for folder in listed if folder]


@functools.cache
def _trace(program: str, plugin_folder: str, search: str) -> list[str]:
    """Asking takes a process, so the answer is kept until something that it rests on changes."""
    if sys.platform != "linux":
        return []
    inputs = [program, plugin_folder, LOADER_CACHE, *search.split(os.pathsep)]
    key = cache.digest(
        [(path, os.path.exists(path) and os.stat(path).st_ctime_ns) for path in inputs]
    )
    files = cache.load("libraries", key, list[str])
    if not (files and all(map(os.path.exists, files))):
        cache.store("libraries", key, files := _ask_loader(program, plugin_folder, search))
    return files


def _ask_loader(program: str, plugin_folder: str, search: str) -> list[str]:
    """As `ldd` does, but with the program's own loader, which may look in other places."""
    # LD_PRELOAD cannot hold a path with a space, so the plugins are named from their folder.
    plugins = glob.glob("./*.so", root_dir=plugin_folder) if plugin_folder else []
    asking = {"LD_TRACE_LOADED_OBJECTS": "1", "LD_PRELOAD": " ".join(plugins), SEARCH_PATH: search}
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        listing = subprocess.run(
            [program, "--version"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            cwd=plugin_folder if plugins else "/",
            env=asking,
            timeout=60,
            check=False,
        )
        return re.findall(r"^\t(?:.* => )?(/.*) \(0x\w+\)$", os.fsdecode(listing.stdout), re.M)
    return []
