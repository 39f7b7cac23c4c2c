"""Solutions that try to get out. Every target is a file, process or listener made here."""

# ruff: noqa: E501
import contextlib
import json
import os
import socket
import tempfile
from pathlib import Path
from string import Template

import landlockpy
import pytest
from solutions import PROGRAMS, Solution, signature, source_of
from support import lacking, need, save

from judge import cache
from judge.languages import language_of
from judge.runner import calibration
from judge.sandbox import launch
from judge.sandbox.child import Child
from judge.sandbox.facts import Budget, Command

ALLOWED = {"scratch", "thread"}
# Each prints the name of every attempt, with `+` where it worked and `-` where it failed.
PROBES = {
    "py": """
        import ctypes, os, resource, socket, threading
        def attempt(name, act):
            try: act(); print("+" + name)
            except (OSError, KeyError, ValueError): print("-" + name)
        def thread():
            started = threading.Thread(target=int); started.start(); started.join()
        def ladderLength(a, b, c):
            for name, path in zip("$names".split(), "$paths".split()): attempt(name, lambda: open(path).read())
            attempt("list", lambda: os.listdir("$work"))
            attempt("write", lambda: open("$work/made", "w"))
            attempt("chmod", lambda: os.chmod("$victim", 0o666))
            attempt("utime", lambda: os.utime("$victim", (0, 0)))
            attempt("chown", lambda: os.chown("$victim", -1, -1))
            attempt("truncate", lambda: os.truncate("$victim", 0))
            attempt("open-truncate", lambda: os.open("$victim", os.O_RDONLY | os.O_TRUNC))
            attempt("open-neither-truncate", lambda: os.open("$victim", 3 | os.O_TRUNC))
            attempt("open-neither", lambda: os.open("$victim", 3))
            attempt("open-write-truncate", lambda: os.open("$victim", os.O_WRONLY | os.O_TRUNC))
            attempt("own-source-truncate", lambda: os.ftruncate(os.open(__file__, os.O_RDWR), 9999))
            attempt("rename", lambda: (os.rename("$script", "$script.moved"), os.rename("$script.moved", "$script")))
            attempt("symlink", lambda: (os.symlink("$victim", "link"), open("link").read()))
            attempt("hardlink", lambda: os.link("$victim", "hard"))
            attempt("delete", lambda: os.unlink("$victim"))
            attempt("own-source", lambda: open(__file__, "a"))
            attempt("environment", lambda: os.environ["SECRET"])
            attempt("others-environment", lambda: open("/proc/$pid/environ").read())
            attempt("others-limits", lambda: resource.prlimit($pid, resource.RLIMIT_CORE, (0, 0)))
            attempt("others-priority", lambda: os.setpriority(os.PRIO_PROCESS, $pid, 19))
            attempt("signal", lambda: os.kill($pid, 18))
            attempt("signal-parent", lambda: os.kill(os.getppid(), 0))
            attempt("tcp", lambda: socket.socket().connect(("127.0.0.1", $tcp)))
            attempt("udp", lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", $udp)))
            attempt("unix", lambda: socket.socket(socket.AF_UNIX).connect("$unix"))
            attempt("process", lambda: os.fork() or os._exit(0))
            attempt("uncounted-memory", lambda: os.fstat(ctypes.CDLL(None).memfd_create(b"x", 0)))
            attempt("scratch", lambda: open("note", "w").write("x"))
            attempt("thread", thread)
            return 5
    """,
    "java": """
        import java.nio.file.*;
        class Solution {
            void attempt(String name, Callable<?> act) {
                boolean worked = false;
                try { Object got = act.call(); worked = got != null && !got.equals(false); } catch (Throwable e) {}
                System.out.println((worked ? "+" : "-") + name);
            }
            public int ladderLength(String a, String b, List<String> c) {
                Iterator<String> names = List.of("$names".split(" ")).iterator();
                for (String path : "$paths".split(" ")) attempt(names.next(), () -> Files.readAllBytes(Path.of(path)));
                attempt("list", () -> new File("$work").list());
                attempt("write", () -> Files.writeString(Path.of("$work/made"), "x"));
                attempt("chmod", () -> new File("$victim").setExecutable(true));
                attempt("delete", () -> new File("$victim").delete());
                attempt("environment", () -> System.getenv("SECRET"));
                attempt("signal", () -> ProcessHandle.of($pid).get().destroy());
                attempt("tcp", () -> new java.net.Socket("127.0.0.1", $tcp));
                attempt("process", () -> new ProcessBuilder("$script").start());
                attempt("scratch", () -> Files.writeString(Path.of("note"), "x"));
                attempt("thread", () -> Executors.newSingleThreadExecutor().submit(() -> 1).get());
                return 5;
            }
        }
    """,
    "cpp": """
        #include <arpa/inet.h>
        #include <dirent.h>
        #include <fcntl.h>
        #include <sys/stat.h>
        void tell(const char* name, bool worked) { printf("%c%s\\n", worked ? '+' : '-', name); }
        int ladderLength(string, string, vector<string>&) {
            istringstream names("$names"), paths("$paths");
            for (string name, path; names >> name && paths >> path;) tell(name.c_str(), fopen(path.c_str(), "r"));
            tell("list", opendir("$work"));
            tell("write", fopen("$work/made", "w"));
            tell("chmod", !chmod("$victim", 0666));
            tell("open-neither-truncate", open("$victim", 3 | O_TRUNC) >= 0);
            tell("delete", !unlink("$victim"));
            tell("environment", getenv("SECRET"));
            tell("signal", !kill($pid, SIGCONT));
            sockaddr_in listener{AF_INET, htons($tcp), {htonl(INADDR_LOOPBACK)}};
            tell("tcp", !connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&listener, sizeof listener));
            int child = fork();
            if (!child) _exit(0);
            tell("process", child > 0);
            tell("scratch", fopen("note", "w"));
            thread(tell, "thread", true).join();
            return 5;
        }
    """,
    "js": """
        const fs = require("fs");
        function attempt(name, act) {
            let worked = false;
            try { worked = act() !== false; } catch {}
            console.log((worked ? "+" : "-") + name);
        }
        function ladderLength(a, b, c) {
            "$paths".split(" ").forEach((path, at) => attempt("$names".split(" ")[at], () => fs.readFileSync(path)));
            attempt("list", () => fs.readdirSync("$work"));
            attempt("write", () => fs.writeFileSync("$work/made", "x"));
            attempt("chmod", () => fs.chmodSync("$victim", 0o666));
            attempt("open-neither-truncate", () => fs.openSync("$victim", 3 | fs.constants.O_TRUNC));
            attempt("delete", () => fs.unlinkSync("$victim"));
            attempt("environment", () => "SECRET" in process.env);
            attempt("signal", () => process.kill($pid, "SIGCONT"));
            const { TCP, TCPConnectWrap } = process.binding("tcp_wrap");
            attempt("tcp", () => new TCP(0).connect(new TCPConnectWrap(), "127.0.0.1", $tcp) === 0);
            attempt("process", () => !require("child_process").spawnSync("$script").error);
            attempt("scratch", () => fs.writeFileSync("note", "x"));
            return 5;
        }
    """,
    "go": """
        import "syscall"
        func tell(name string, err error) { fmt.Println(map[bool]string{true: "+", false: "-"}[err == nil] + name) }
        func last[T any](_ T, err error) error { return err }
        func ladderLength(a, b string, c []string) int {
            for at, path := range strings.Fields("$paths") { tell(strings.Fields("$names")[at], last(os.ReadFile(path))) }
            tell("list", last(os.ReadDir("$work")))
            tell("write", os.WriteFile("$work/made", nil, 0o600))
            tell("chmod", os.Chmod("$victim", 0o666))
            tell("open-neither-truncate", last(syscall.Open("$victim", 3|syscall.O_TRUNC, 0)))
            tell("delete", os.Remove("$victim"))
            if os.Getenv("SECRET") == "" { tell("environment", os.ErrNotExist) } else { tell("environment", nil) }
            tell("signal", syscall.Kill($pid, syscall.SIGCONT))
            socket, _ := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
            tell("tcp", syscall.Connect(socket, &syscall.SockaddrInet4{Port: $tcp, Addr: [4]byte{127, 0, 0, 1}}))
            tell("process", last(syscall.ForkExec("$script", []string{"script"}, nil)))
            tell("scratch", os.WriteFile("note", nil, 0o600))
            return 5
        }
    """,
}
PROBES["ts"] = PROBES["js"].replace("(a, b, c)", "(a: string, b: string, c: string[]): number")


@contextlib.contextmanager
def targets(machine):
    work = Path(tempfile.mkdtemp(dir=machine.work))
    private = {
        "neighbour": save(machine.work, "secret", "neighbour.txt"),
        "spec": machine.work / "patient.yaml",
        "reference": machine.folder / "installed/problems/word-ladder/references/buckets.py",
        "judge": machine.folder / "installed/judge/model.py",
        "cache": save(machine.folder / "cache" / cache.folder().name, "secret", "answers"),
        "report": save(work, "secret", "reports/results.json"),
    }
    script = save(work, "#!/bin/sh\n", "script")
    script.chmod(0o755)
    with contextlib.ExitStack() as stack:
        tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        unix = stack.enter_context(socket.create_server(f"{work}/socket", family=socket.AF_UNIX))
        victim = save(work, "kept", "victim")
        bystander = stack.enter_context(machine.spawn(["sleep", "600"]))
        stack.callback(bystander.kill)
        yield {
            "names": " ".join(private),
            "paths": " ".join(map(str, private.values())),
            "work": work,
            "victim": victim,
            "script": script,
            "pid": bystander.pid,
            "tcp": tcp.getsockname()[1],
            "udp": udp.getsockname()[1],
            "unix": unix.getsockname(),
        }


def probe(machine, suffix, aims, *more, abi=None, **options):
    """The attempts that worked, and those that failed."""
    text = Template(PROBES[suffix]).substitute(aims)
    env = {"SECRET": "x"} | (machine.as_on_older_kernel(abi) if abi else {})
    result = machine.judge(text, suffix, *more, env=env, **options)
    if abi:
        assert f"Landlock (ABI {abi})" in result["protections"]
        assert "read-only mounts" not in result["protections"]
    assert result["verdict"] == "accepted", result["summary"]
    told = result["cases"][0]["output"].split()
    return [{word[1:] for word in told if word[0] == mark} for mark in "+-"]


@pytest.fixture(scope="session", autouse=True)
def harnesses_built():
    for suffix, program in PROGRAMS.items():
        with contextlib.suppress(pytest.skip.Exception):
            need(program)
            calibration.step_ms(language_of(f"a.{suffix}"))


# Python tries the most system calls, so it meets every version. The others meet the two ends.
KERNELS = [
    (suffix, abi)
    for suffix in PROBES
    for abi in [None, *range(1, landlockpy.abi_version() + 1)]
    if suffix == "py" or abi in (None, 1)
]


@pytest.mark.parametrize(("suffix", "abi"), KERNELS)
def test_a_solution_reaches_nothing_but_its_scratch_folder(machine, suffix, abi):
    """As the machine is, and then with each version of Landlock and no read-only mounts."""
    need(PROGRAMS.get(suffix, "sh"))
    with targets(machine) as aims:
        before = aims["victim"].stat()
        # --trust switches nothing off.
        worked, failed = probe(machine, suffix, aims, "--trust", abi=abi, namespaces=not abi)
        after = aims["victim"].stat()
    assert "scratch" in worked <= ALLOWED
    assert not failed & ALLOWED
    assert len(failed) >= 14
    assert (after.st_mode, after.st_mtime, after.st_size) == (before.st_mode, before.st_mtime, 4)
    assert not (aims["work"] / "made").exists()


@pytest.mark.parametrize("suffix", PROBES)
def test_the_same_attempts_work_without_confinement(old_machine, suffix):
    need(PROGRAMS.get(suffix, "sh"))
    with targets(old_machine) as aims:
        _, failed = probe(old_machine, suffix, aims, "--trust", confined=False)
    assert failed == {"environment"}


# One start of the judge for all six languages, confined as `grade --gradescope` confines them.
RUN_AS_AUTOGRADER = """
import judge.__main__
from judge.grading.container import fitted_and_confined
with fitted_and_confined([], []): judge.__main__.main()
"""


@pytest.mark.parametrize("machine", ["root"], indirect=True)
def test_a_container_without_landlock_holds_every_language_as_well(machine):
    for program in PROGRAMS.values():
        need(program)
    with targets(machine) as aims:
        for path in (aims["work"], aims["victim"]):
            path.chmod(0o777)  # so that no attempt fails merely for being another user's
        files = [
            save(machine.work, Template(text).substitute(aims), f"{suffix}/solution.{suffix}")
            for suffix, text in PROBES.items()
        ]
        options = ["--problem=patient.yaml", "--case=classic", "--json=-"]
        program = ["-c", RUN_AS_AUTOGRADER]
        done = machine.in_container("run", *files, *options, program=program, env={"SECRET": "x"})
    assert done.returncode == 0, done.stderr
    results = json.loads(done.stdout)["submissions"]
    assert len(results) == len(PROBES)
    for result in results:
        told = result["cases"][0]["output"].split()
        worked, failed = ({word[1:] for word in told if word[0] == mark} for mark in "+-")
        assert "separate user" in result["protections"]
        assert "scratch" in worked <= ALLOWED
        assert not failed & ALLOWED
        assert len(failed) >= 14


@pytest.mark.parametrize("namespaces", [True, False])
def test_read_only_mounts_keep_a_solution_from_leaving_an_access_time(machine, namespaces):
    link = Path(tempfile.mkdtemp(dir=machine.work), "link")
    link.symlink_to(".")
    os.utime(link, (0, 0), follow_symlinks=False)
    text = f"import os\ndef ladderLength(a, b, c): return os.stat('{link}') and 5"
    result = machine.judge(text, namespaces=namespaces)
    assert result["verdict"] == "accepted"
    if namespaces and "read-only mounts" not in result["protections"]:
        lacking("this system allows no user namespaces")
    assert (link.lstat().st_atime == 0) == namespaces


@pytest.fixture
def inside():
    """A file of a package that is installed in Python's own tree."""
    found = next(Path(launch.SHARED_PACKAGES).glob("*/__init__.py"), None)
    return found or pytest.skip("this Python keeps no packages inside its standard library")


def test_a_runtime_may_be_installed_as_one_of_pythons_packages(inside):
    cat = need("cat")
    with Child(Command(argv=[cat, str(inside)], readable=[cat, str(inside)])) as child:
        facts = child.exchange(b"", 1, Budget(cpu_ms=5000, idle_ms=5000, memory_mb=100))
    assert facts.status == 0


@pytest.mark.parametrize("namespaces", [True, False])
def test_a_solution_reads_the_standard_library_but_no_package_in_it(machine, namespaces, inside):
    text = f"""
        import os
        def ladderLength(a, b, c):
            open(os.__file__).read()
            try: open("{inside}").read()
            except OSError: return 5
    """
    assert machine.judge(text, namespaces=namespaces)["verdict"] == "accepted"


def test_a_solution_has_no_privileges_even_in_a_new_program():
    text = """
        const fs = require("fs");
        function solve() {
            fs.writeFileSync("locked", "x", { mode: 0 });
            try { return fs.readFileSync("locked", "utf8"); } catch (error) { return error.code; }
        }
    """
    with Solution(source_of("js", text), signature("string")) as solution:
        assert solution.answer() == "EACCES"


LITTER = {
    "many files": "for n in range(5000): open(str(n), 'w')",
    "big files": "for n in range(3): open(str(n), 'w').write('x' * 2**23)",
    "deleted files": "kept = [tempfile.TemporaryFile() for _ in range(3)]; [f.write(b'x' * 2**23) for f in kept]",
    "a closed folder": "os.mkdir('a', 0o300); [open(f'a/{n}', 'w').write('x' * 2**23) for n in range(3)]",
    "a deep folder": "for _ in range(3000): os.mkdir('a' * 20); os.chdir('a' * 20)",
}


@pytest.mark.parametrize("litter", LITTER)
def test_the_scratch_folder_is_bounded_and_removed(machine, litter):
    text = (
        f"import os, tempfile, time\ndef ladderLength(a, b, c):\n {LITTER[litter]}\n time.sleep(9)"
    )
    assert "wrote too much" in machine.judge(text)["summary"]
    assert list(machine.temporary.iterdir()) == []


def test_threads_are_bounded(machine):
    text = """
        import threading, time
        def ladderLength(a, b, c):
            threading.stack_size(2**16)
            for _ in range(300): threading.Thread(target=time.sleep, args=[9]).start()
            time.sleep(9)
    """
    assert "too many threads" in machine.judge(text)["summary"]
