import gc
import os
import shutil
import signal
import tempfile

import pytest
from hypothesis import settings
from support import judge, need
lazy from playwright.sync_api import sync_playwright

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """Keep the tests out of the user's own cache, history and settings. Workers share one cache."""
    for name in ("CI", "GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "JUDGE_TRUST", "NO_COLOR"):
        if value := os.environ.pop(name, None):
            os.environ[f"OUTER_{name}"] = value
    gc.set_threshold(100_000)  # as the command does: cases are many objects, and little garbage
    os.environ["JUDGE_EDIT_SECONDS"] = "0"  # the tests of `one-edit` ask for it
    # A shell's background job ignores Ctrl-C, and so would every judge that a test interrupts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if not hasattr(config, "workerinput"):
        cache = tempfile.TemporaryDirectory(prefix="judge-tests-")
        config.add_cleanup(cache.cleanup)
        os.environ["XDG_CACHE_HOME"] = cache.name
        os.environ["XDG_CONFIG_HOME"] = os.path.join(cache.name, "no-settings")
        if shutil.which("npm"):
            judge("setup", cwd=cache.name).check_returncode()


@pytest.fixture(autouse=True)
def own_history(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))


@pytest.fixture(scope="module")
def browser():
    # Chromium would load these pages of its own for each new window, which doubles a test's time.
    unused = "--disable-features=InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=need("chromium"), args=[unused])
