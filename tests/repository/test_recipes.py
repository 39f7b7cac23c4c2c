"""The action, the hook and the recipes in the docs, linted and run."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from repositories import COUNTS_STEPS, NOT_OURS, RIGHT, commit, fill, git
from support import ROOT, need

RECIPES = re.findall(r"```yaml\n# (\S+)\n(.*?)```", (ROOT / "docs/ci.md").read_text(), re.DOTALL)
INSTALLED = ["pyproject.toml", "README.md", "LICENSE", "action.yml", ".pre-commit-hooks.yaml"]


def call(*command, cwd, env=None):
    # Modules are compiled once, on first use. pip would compile many that are never imported.
    environment = os.environ | {"PIP_COMPILE": "0", "PYTHONDONTWRITEBYTECODE": ""} | (env or {})
    command = list(map(str, command))
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)


def passes(*command, cwd):
    done = call(*command, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr


def check_schema(name, file):
    check = [sys.executable, "-m", "check_jsonschema", "--builtin-schema", f"vendor.{name}"]
    passes(*check, file, cwd=ROOT)


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """The judge's own repository, as a user's CI would fetch it."""
    folder = tmp_path_factory.mktemp("published")
    for name in INSTALLED:
        shutil.copy(ROOT / name, folder)
    for name in ("judge", "problems"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    return commit(folder)


def test_the_workflows_pass_actionlint(tmp_path):
    shutil.copytree(ROOT / ".github", tmp_path / ".github")
    shutil.copy(ROOT / "action.yml", tmp_path)
    workflows = [text for name, text in RECIPES if name.startswith(".github/")]
    assert workflows
    for number, text in enumerate(workflows):
        local = text.replace("OWNER/interview-judge@main", "./")  # so that inputs are checked
        fill(tmp_path, {f".github/workflows/{number}.yml": local})
    # actionlint reads the steps of workflows alone, so the action's own are put into one.
    action = yaml.safe_load((ROOT / "action.yml").read_text())
    inputs = {name: {"type": "string"} for name in action["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": action["runs"]["steps"]}
    workflow = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"action": job}}
    fill(tmp_path, {".github/workflows/steps.yml": yaml.safe_dump(workflow)})
    git(tmp_path, "init")
    passes(need("actionlint"), cwd=tmp_path)


def test_the_action_and_the_gitlab_recipe_fit_their_schemas(tmp_path):
    check_schema("github-actions", "action.yml")
    check_schema("gitlab-ci", fill(tmp_path, dict(RECIPES)) / ".gitlab-ci.yml")


def run_action(published, repository, temporary, **inputs):
    """Run the action's shell steps as the runner does. Returns the last, and the outputs."""
    action = yaml.safe_load((published / "action.yml").read_text())
    known = {f"inputs.{k}": inputs.get(k, v["default"]) for k, v in action["inputs"].items()}
    known["steps.python.outputs.python-path"] = sys.executable
    for step in (step for step in action["runs"]["steps"] if "run" in step):
        assert "${{" not in step["run"], "an input must never be pasted into a script"
        fill(temporary, {"output": "", "summary": "", "step.sh": step["run"]})
        env = {
            name: re.sub(r"\$\{\{ (\S+) }}", lambda match: known[match[1]], value)
            for name, value in step["env"].items()
        } | {
            "GITHUB_ACTIONS": "true",
            "GITHUB_ACTION_PATH": str(published),
            "GITHUB_WORKSPACE": str(repository),
            "GITHUB_OUTPUT": str(temporary / "output"),
            "GITHUB_STEP_SUMMARY": str(temporary / "summary"),
            "RUNNER_TEMP": str(temporary),
        }
        shell = [need("bash"), "--noprofile", "--norc", "-eo", "pipefail"]
        done = call(*shell, temporary / "step.sh", cwd=repository, env=env)
        assert done.returncode == 0 or step["id"] == "judge", done.stderr
        for line in (temporary / "output").read_text().splitlines():
            name, value = line.split("=", 1)
            known[f"steps.{step['id']}.outputs.{name}"] = value
    return done, known


def test_the_action_fails_a_wrong_solution_on_its_line_and_reuses_its_install(published, tmp_path):
    decoy = "raise SystemExit('the repository was imported')"
    files = {"my folder/a.py": COUNTS_STEPS, "b.py": RIGHT, "venv.py": decoy, "pip.py": decoy}
    repository = commit(tmp_path / "repository", files)
    done, first = run_action(published, repository, tmp_path, options="--group examples")
    assert done.returncode == 1, done.stderr
    assert re.search(r"(?m)^::error file=my folder/a.py,line=\d+,title=Wrong answer", done.stdout)
    assert "1 accepted" in (tmp_path / "summary").read_text()
    report = Path(first["steps.place.outputs.report"])
    assert {"index.html", "junit.xml", "results.json"} <= set(os.listdir(report))
    assert git(repository, "status", "--porcelain", "--ignored") == ""

    command = Path(first["steps.place.outputs.home"], "venv/bin/judge")
    installed = command.stat().st_mtime_ns
    done, again = run_action(published, repository, tmp_path, paths="my folder\n", changed="main")
    assert done.returncode == 0, done.stderr
    assert again["steps.place.outputs.build"] == first["steps.place.outputs.build"]
    assert command.stat().st_mtime_ns == installed


def test_the_hook_stops_a_wrong_commit_and_lets_others_through(published, tmp_path):
    config = dict(RECIPES)[".pre-commit-config.yaml"]
    config = config.replace("https://github.com/OWNER/interview-judge", str(published))
    config = config.replace("COMMIT", git(published, "rev-parse", "HEAD").strip())
    files = {".pre-commit-config.yaml": config, "old.py": COUNTS_STEPS}
    repository = commit(tmp_path / "repository", files)

    def hook(files):
        git(fill(repository, files), "add", "--all")
        home = {"PRE_COMMIT_HOME": str(tmp_path / "home")}
        return call(sys.executable, "-m", "pre_commit", "run", cwd=repository, env=home)

    done = hook({"add_binary.py": NOT_OURS, "new.py": RIGHT})
    assert (done.returncode, "Passed" in done.stdout) == (0, True), done.stdout
    done = hook({"new.py": COUNTS_STEPS})
    assert (done.returncode, "Wrong answer  new.py" in done.stdout) == (1, True), done.stdout
    assert ".judge" not in git(repository, "status", "--porcelain")
