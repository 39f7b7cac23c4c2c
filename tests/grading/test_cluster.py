"""A real Dask scheduler and workers, on loopback and over TLS."""

import contextlib
import json
import os
import shutil
import subprocess
import sys

import pytest
from piles import (
    CONSTANT,
    EXAMPLES,
    LOCK,
    NEARLY_RIGHT,
    RIGHT,
    WRITTEN,
    grade,
    make_folder,
    saved,
    wait_until,
)
from support import ROOT, judge, need

SPEC = """
extends: word-ladder
references: [{name: own, file: reference.py}]
cases:
  - {name: listed, begin: aa, end: zb, words: {file: words.txt}}
  - {name: drawn, generate: {shape: tiny, count: 20}}
"""


class Cluster:
    def __init__(self, folder, stack):
        self.folder, self.stack = folder, stack
        key, certificate = str(folder / "key.pem"), str(folder / "certificate.pem")
        request = [
            "req",
            "-x509",
            "-newkey",
            "rsa:2048",
            "-nodes",
            "-days",
            "1",
            "-subj",
            "/CN=judge",
        ]
        files = ["-keyout", key, "-out", certificate]
        subprocess.run([need("openssl"), *request, *files], check=True, capture_output=True)
        tls = "DASK_DISTRIBUTED__COMM__TLS"
        self.env = {f"{tls}__CA_FILE": certificate}
        for role in ("SCHEDULER", "WORKER", "CLIENT"):
            self.env |= {f"{tls}__{role}__CERT": certificate, f"{tls}__{role}__KEY": key}
        notice = folder / "scheduler.json"
        self.scheduler, _ = self._start(
            "scheduler", "--port=0", f"--scheduler-file={notice}", env={}
        )
        wait_until(lambda: notice.exists() and notice.read_text().rstrip().endswith("}"))
        self.address = json.loads(notice.read_text())["address"]

    def _start(self, role, *args, env):
        """In a folder of its own, with a cache of its own."""
        home = self.folder / f"{role}-{len(os.listdir(self.folder))}"
        home.mkdir()
        local = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
        own = {"XDG_CACHE_HOME": str(home), "TMPDIR": str(home)}
        with (home / "log").open("w") as log:
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", role, *args, *local, "--protocol=tls"],
                cwd=home,
                env=os.environ | self.env | env | own,
                stderr=log,
            )
        self.stack.callback(lambda: (process.kill(), process.wait()))
        return process, home / "log"

    @contextlib.contextmanager
    def workers(self, *envs):
        options = [self.address, "--nthreads=1", "--no-nanny"]
        started = [self._start("worker", *options, env=env) for env in envs]
        wait_until(lambda: all("Registered to" in log.read_text() for _, log in started))
        yield [process for process, _ in started]
        for process, _ in started:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with contextlib.ExitStack() as stack:
        yield Cluster(tmp_path_factory.mktemp("cluster"), stack)


def verdicts(record):
    return [
        (r["name"], r["verdict"], r["score"], [case["verdict"] for case in r["cases"]])
        for r in record["submissions"]
    ]


def test_a_cluster_that_loses_a_worker_gives_the_local_verdicts(cluster, tmp_path):
    kinds = [RIGHT] * 8 + [CONSTANT, NEARLY_RIGHT]
    doze = "import time; time.sleep(0.05)"
    files = {f"candidate-{n:02}.py": f"{doze}  # {n}\n{text}" for n, text in enumerate(kinds)}
    make_folder(tmp_path / "pile", files)
    spec = {"spec.yaml": SPEC, "reference.py": RIGHT, "words.txt": "za\nzb\n"}
    make_folder(tmp_path / "spec", spec)
    args = ["pile", "--problem=spec/spec.yaml", "--group=custom", "--seed=7"]
    local, folder = grade(tmp_path, *args, "--out=local"), tmp_path / "reports/grades/pile"
    command = [sys.executable, "-m", "judge", "grade", *args, f"--cluster={cluster.address}"]
    with (
        cluster.workers({}, {}) as (doomed, _),
        subprocess.Popen(command, cwd=tmp_path, env=os.environ | cluster.env) as grader,
    ):
        wait_until((folder / "staff/pile.json").exists)
        wait_until(lambda: saved(folder) or grader.poll() is not None)
        shutil.rmtree(tmp_path / "spec")  # the workers cannot have leant on this disk
        doomed.kill()
        assert 0 < len(saved(folder)) < len(files)
        assert grader.wait() == 0
    remote = json.loads((folder / "staff/results.json").read_text())
    assert verdicts(remote) == verdicts(local)
    assert len(remote["submissions"]) == len(saved(folder)) == len(files)


def test_a_cluster_grades_an_assignment_of_two_problems(cluster, tmp_path):
    make_folder(tmp_path / "pile", {"a/x.py": RIGHT, "a/y.py": LOCK, "b/x.py": RIGHT})
    args = ["pile", *EXAMPLES, "--problem=open-the-lock", f"--cluster={cluster.address}"]
    with cluster.workers({}):
        rows = grade(tmp_path, *args, env=cluster.env)["rows"]
    assert [part["verdict"] for part in rows["a"]["parts"]] == ["accepted", "wrong_answer"]
    assert rows["a"]["score"] > rows["b"]["score"] == 50


def refusal(cluster, tmp_path, env):
    make_folder(tmp_path / "pile", {"a.py": RIGHT})
    with cluster.workers(env):
        done = judge("grade", "pile", "--cluster", cluster.address, cwd=tmp_path, env=cluster.env)
    assert done.returncode == 2
    assert not (tmp_path / "reports").exists()
    return done.stderr


def test_a_worker_without_a_sandbox_refuses(cluster, tmp_path, unconfined):
    assert "no sandbox" in refusal(cluster, tmp_path, unconfined | {"JUDGE_TRUST": "1"})


def test_a_worker_with_another_version_refuses(cluster, tmp_path):
    other = shutil.copytree(ROOT / "judge", tmp_path / "other/judge")
    (other / "__init__.py").write_text('__version__ = "0.0.0"\n')
    assert "version 0.0.0" in refusal(cluster, tmp_path, {"PYTHONPATH": str(other.parent)})


def test_without_the_certificates_there_is_a_clear_error(cluster, tmp_path):
    make_folder(tmp_path / "pile", {"a.py": RIGHT})
    env = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "1s"}
    done = judge("grade", "pile", "--cluster", cluster.address, cwd=tmp_path, env=env)
    assert (done.returncode, "set the certificates" in done.stderr) == (2, True), done.stderr


def test_when_the_scheduler_dies_a_local_run_goes_on_from_there(tmp_path):
    files = {f"{n}.py": f"import time; time.sleep(0.2)  # {n}\n{RIGHT}" for n in range(6)}
    make_folder(tmp_path / "pile", files)
    with contextlib.ExitStack() as stack:
        cluster = Cluster(tmp_path, stack)
        stack.enter_context(cluster.workers({}))
        command = [sys.executable, "-m", "judge", "grade", "pile", *WRITTEN]
        with subprocess.Popen(
            [*command, "--cluster", cluster.address],
            cwd=tmp_path,
            env=os.environ | cluster.env,
            stderr=subprocess.PIPE,
            text=True,
        ) as grader:
            wait_until(lambda: saved(tmp_path / "reports/grades/pile") or grader.poll())
            cluster.scheduler.kill()
            said = grader.stderr.read()
    assert (grader.returncode, "goes on" in said, "Traceback" in said) == (3, True, False), said
    record = grade(tmp_path, "pile", *WRITTEN)
    assert "unchanged" in record["said"]
    assert [row["score"] for row in record["grades"]] == [100] * 6
