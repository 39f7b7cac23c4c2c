"""The results record, from which every output is rendered."""

from datetime import datetime
from enum import StrEnum
from typing import Any, Literal

from msgspec import Struct

from judge import __version__

SCHEMA = 1
SHOWN_BYTES = 400  # a longer answer is recorded as the start of its JSON


def cut(text: str, length: int = SHOWN_BYTES) -> str:
    """For a record: the first `length` characters, and then … if there were more."""
    return text[:length] + "…" * (len(text) > length)


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong_answer"
    TIME_LIMIT_EXCEEDED = "time_limit_exceeded"
    MEMORY_LIMIT_EXCEEDED = "memory_limit_exceeded"
    RUN_TIME_ERROR = "run_time_error"
    COMPILE_ERROR = "compile_error"
    JUDGE_ERROR = "judge_error"
    SKIPPED = "skipped"

    @property
    def label(self) -> str:
        return self.replace("run_time", "run-time").replace("_", " ").capitalize()

    @property
    def failed(self) -> bool:
        return self not in (Verdict.ACCEPTED, Verdict.SKIPPED)

    @property
    def exhausted(self) -> bool:
        """Whether the solution ran out of time or memory."""
        return self in (Verdict.TIME_LIMIT_EXCEEDED, Verdict.MEMORY_LIMIT_EXCEEDED)


class Cause(StrEnum):
    """What went wrong. `judge.report.failures` has the sentence for each."""

    MISMATCH = "mismatch"
    REJECTED = "rejected"  # by the problem's own check, whose reason is the `message`
    WRONG_TYPE = "wrong-type"
    NOT_TEXT = "not-text"  # the first half of a round trip gave the `message`
    TOO_LONG = "too-long"
    CYCLE = "cycle"
    SHARED = "shared"
    TOO_BIG = "too-big"
    NOT_A_COPY = "not-a-copy"
    CHANGED_ORIGINAL = "changed-original"
    FOREIGN_NODE = "foreign-node"
    LABELS = "labels"
    RAISED = "raised"
    EXITED = "exited"
    TAMPERED = "tampered"
    OUT_OF_TIME = "out-of-time"
    IDLE = "idle"
    OUT_OF_MEMORY = "out-of-memory"
    HOARDING = "hoarding"  # it ran out of time while holding far too much
    TOO_MANY_THREADS = "too-many-threads"
    SCRATCH_FULL = "scratch-full"
    UNBUILT = "unbuilt"
    LEFT_OUT = "left-out"  # nothing was handed in for this problem of an assignment
    STARVED = "starved"
    KILLED = "killed"
    SHORTAGE = "shortage"
    JUDGE = "judge"


# What a harness may find wrong with a list, tree or graph.
MALFORMED = {
    *(Cause.CYCLE, Cause.SHARED, Cause.TOO_BIG),
    *(Cause.NOT_A_COPY, Cause.CHANGED_ORIGINAL, Cause.FOREIGN_NODE, Cause.LABELS),
}


class Failure(Struct, frozen=True, omit_defaults=True):
    cause: Cause
    error: str = ""  # the type of an exception
    message: str = ""  # of that exception, or from a compiler, a problem's check or the system
    file: str = ""  # where it was raised, unless in the solution's own file
    line: int = 0
    amount: float = 0  # the limit in ms or MB; for `hoarding`, the MB held
    status: int = 0  # of an exit; a signal's number is negative


class Frame(Struct, frozen=True):
    """A line of the candidate's own code. In a traceback, the outermost comes first."""

    file: str
    line: int
    function: str = ""
    code: str = ""


class WrongType(Struct, frozen=True):
    """An answer that is not of the type that the problem asks for."""

    value: str  # as the solution's language writes it: `{1, 2}`, `None`, `Promise { 5 }`
    wanted: str  # "a list of strings"
    item: str = ""  # in a list, the place of the first item of a wrong type: `[2][0]`
    of_call: bool = False  # it is the result of one of a class's calls


class Matching(Struct, frozen=True, omit_defaults=True):
    """What a problem takes for the answer, and which answers count as the same."""

    order: str = "exact"  # the spec's `compare`
    tolerance: float = 0  # where answers hold floats
    changes: str = ""  # the answer is this argument, afterwards
    round_trip: list[str] = []  # the answer is what these two functions make of the input
    of_class: bool = False  # the answer lists the results of a sequence of calls


class Difference(Struct, frozen=True, omit_defaults=True):
    """Where a wrong answer first departs from the right one. Values are short JSON texts."""

    call: str = ""  # of a class: `get(1)`
    number: int = 0  # of that call, where the constructor is 1
    place: str = ""  # in a list: `[2][0]`
    expected: str = ""  # of that call, or at that place
    actual: str = ""
    lengths: list[int] = []  # expected and actual, where the list at `place` differs only in length
    missing: list[str] = []  # the first few items, where order does not matter
    extra: list[str] = []
    repeated: list[str] = []
    unchanged: bool = False  # the argument that should have been changed is as it was


class CaseResult(Struct, frozen=True, kw_only=True):
    """One case, or one generated set of `calls` small ones, shown by its first failing call."""

    name: str
    group: str
    verdict: Verdict
    expected: Any = None
    actual: Any = None
    failure: Failure | None = None
    wrong_type: WrongType | None = None
    difference: Difference | None = None
    cpu_ms: float = 0
    limit_ms: float = 0
    memory_mb: float = 0
    calls: int = 1
    about: str = ""  # why the case was written, which need not be why a solution fails it
    about_input: bool = False  # `about` only describes the input, as a generated case's does
    question: str = ""  # on open cases, which never count: what to ask the interviewer
    input: str = ""  # of an open case, as LeetCode writes it
    detail: str = ""  # the failure, in a sentence
    traceback: list[Frame] = []
    output: str = ""
    output_cut: int = 0  # bytes printed beyond `output`


class GroupInfo(Struct, frozen=True):
    name: str
    about: str
    weight: float


class Rule(StrEnum):
    """What a line of a score's working is for. `judge.report.working` has the sentence for each."""

    GROUP = "group"
    PROBLEM = "problem"  # one of an assignment's
    SPEED = "speed"  # a group that ran out of time or memory keeps only its small written cases
    GUESS = "guess"  # what a constant answer would have earned too counts for less
    CAP = "cap"
    FLOOR = "floor"
    ROUNDING = "rounding"
    STAFF = "staff"


class Points(Struct, frozen=True, omit_defaults=True):
    """A line of a score's working. The lines' `earned` add up to the score."""

    rule: Rule
    earned: float  # negative for a deduction
    possible: float = 0  # of a group or a problem
    name: str = ""  # of that group or problem
    passed: int = 0  # a group's cases; for `speed`, those that do not count
    cases: int = 0
    figure: float = 0  # the cap, the floor, the share that a guess keeps, or a score out of 100
    reason: str = ""  # staff's own


class Finding(Struct, frozen=True, kw_only=True):
    """A recognised mistake, or advice on a harmless habit."""

    id: str
    message: str
    line: int | None = None
    title: str = ""
    hint: str = ""
    kind: Literal["mistake", "advice"] = "mistake"
    edit: str = ""  # of `one-edit`, only under --show-edit: the change that was verified


class Picture(Struct, frozen=True, kw_only=True):
    """A case drawn as a graph, in search levels from its start."""

    levels: list[list[str]]
    edges: list[tuple[str, str]]
    path: list[str] = []  # a true shortest route, if there is one
    unreached: list[str] = []
    goal: str = ""
    missing: list[str] = []  # drawn, though the case does not allow them
    missing_are: str = ""  # what the problem calls one of those, such as "a dead end"
    # Where the answer is a route or a list of routes, the judge fills these in.
    omitted: list[str] = []  # a right route that the answer lacks
    refused: list[str] = []  # a route that it gives, and should not


Role = Literal["input", "expected", "actual"]


class Titled(
    Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind", tag=str.lower
):
    """What every `Drawing` has. A drawing says what to show, and a report decides where."""

    title: str = ""
    role: Role = "input"
    note: str = ""

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()


class Grid(Titled, frozen=True, kw_only=True):
    rows: list[list[str]]
    marked: list[tuple[int, int]] = []  # the row and column, in `rows`, of cells that differ
    top: int = 0  # where `rows` begins, in a grid that is too big to show whole
    left: int = 0
    flat: bool = False  # the one row is a list or a string


class Vertex(Struct, frozen=True, omit_defaults=True):
    label: str
    marked: bool = False  # it differs in the other answer
    tags: list[str] = []  # names that point at it, such as `p`


class Link(Struct, frozen=True, omit_defaults=True):
    source: int  # positions among the nodes
    target: int
    label: str = ""  # a weight; in a tree, "left" or "right"


class Diagram(Titled, frozen=True, kw_only=True):
    shape: Literal["list", "tree", "graph"]
    nodes: list[Vertex]  # a list's head or a tree's root comes first
    links: list[Link]
    directed: bool = False

    def __post_init__(self) -> None:
        """Saved results may have been edited."""
        if len(self.nodes) + len(self.links) > 200:
            raise ValueError("this diagram is too big to lay out")
        if any(not 0 <= end < len(self.nodes) for k in self.links for end in (k.source, k.target)):
            raise ValueError("a link names a node that is not there")
        sides = {(k.source, k.label) for k in self.links if k.label in ("left", "right")}
        children = sorted(k.target for k in self.links if k.source < k.target)
        is_tree = len(sides) == len(self.links) and children == list(range(1, len(self.nodes)))
        if self.shape == "tree" and not (is_tree and len(children) == len(sides)):
            raise ValueError("these links make no tree")


class Intervals(Titled, frozen=True, kw_only=True):
    spans: list[tuple[int, int]]
    marked: list[int] = []  # the positions of those that differ in the other answer


class Call(Struct, frozen=True):
    number: int  # the constructor's is 1
    text: str
    expected: str
    actual: str  # empty if the sequence gave no results
    wrong: bool


class Calls(Titled, frozen=True, kw_only=True):
    calls: list[Call]
    total: int  # with those that are left out


Drawing = Grid | Diagram | Intervals | Calls


class TraceStep(Struct, frozen=True, omit_defaults=True):
    """A line that ran. It "resume"s after a call that it made, and a "gap" stands for many."""

    kind: Literal["call", "line", "resume", "return", "yield", "raise", "gap"]
    line: int
    depth: int = 0  # how many calls deep it is
    text: str = ""  # the function called, the value returned or yielded, or the exception's type
    variables: dict[str, str] = {}  # a call's arguments; otherwise those that it changed
    more_variables: int = 0  # that are left out
    skipped: int = 0  # the steps in a gap
    turns: int = 0  # of a loop, where a gap holds only turns that take the same lines


class Trace(Struct, frozen=True):
    steps: list[TraceStep]
    complete: bool  # or else these are only the start of the run


class Counterexample(Struct, frozen=True, kw_only=True):
    args: list[Any]
    expected: Any
    actual: Any
    failure: Failure | None = None
    wrong_type: WrongType | None = None
    difference: Difference | None = None
    verdict: Verdict = Verdict.WRONG_ANSWER
    detail: str = ""
    call: str = ""  # to paste, in the submission's language
    input: str = ""  # as LeetCode writes it, where `call` has to build nodes
    earlier_calls: list[str] = []  # needed first, where state leaks between calls
    why: str = ""  # why `expected` is right
    minimal: bool = False  # nothing more can be taken out
    picture: Picture | None = None  # by the problem's own code
    drawings: list[Drawing] = []  # from its types, where there is no `picture`
    traceback: list[Frame] = []
    output: str = ""
    output_cut: int = 0  # bytes printed beyond `output`
    trace: Trace | None = None  # only for Python


class HotLine(Struct, frozen=True):
    line: int
    share: float  # of the sampled CPU time, from 0 to 1
    code: str


class Sample(Struct, frozen=True):
    size: int
    cpu_ms: float
    memory_mb: float  # the peak, above that of the idle process


class Curve(Struct, frozen=True):
    name: str
    exponent: float
    samples: list[Sample]


class Growth(Struct, frozen=True, kw_only=True):
    """CPU time is about `size ** exponent`."""

    exponent: float
    samples: list[Sample] = []
    references: list[Curve] = []
    unit: str = "items"  # what `size` counts
    about: str = ""


class SubmissionResult(Struct, frozen=True, kw_only=True):
    name: str
    path: str
    problem: str
    language: str
    verdict: Verdict
    score: float | None = None
    working: list[Points] = []  # how the score is made up
    seed: int | None  # withheld from candidates
    suite: str
    judged_at: datetime | None = None
    title: str = ""
    entry: str = ""
    entry_line: int | None = None
    version: str = ""  # its entry point, where the file has several and each is judged
    cell: int | None = None  # of a notebook: the one whose lines are meant
    expected_verdicts: list[Verdict] = []  # from [tool.judge], for one that fails on purpose
    in_baseline: bool = False  # it is known to fail or, if accepted, it is mended
    summary: str = ""  # the verdict's cause, in a sentence
    failure: Failure | None = None  # where it is no case's: in building or loading, or the judge's
    traceback: list[Frame] = []  # where the file failed to build or load, or the case crashed
    notes: list[str] = []
    partial: str = ""  # set when only some cases were chosen: which
    matching: Matching = Matching()
    counterexample: Counterexample | None = None
    findings: list[Finding] = []
    hot_lines: list[HotLine] = []
    growth: Growth | None = None
    why_no_growth: str = ""  # where an accepted solution would otherwise have it
    follow_ups: list[str] = []
    groups: list[GroupInfo] = []
    cases: list[CaseResult] = []
    source: str = ""
    load_output: str = ""  # printed by the compiler, or by the file's top level
    runtime: str = ""
    protections: list[str] = []  # empty when run unconfined

    @property
    def first_failure(self) -> CaseResult | None:
        return next((case for case in self.cases if case.verdict.failed), None)

    @property
    def is_left_out(self) -> bool:
        return bool(self.failure and self.failure.cause is Cause.LEFT_OUT)

    @property
    def label(self) -> str:
        return "Not handed in" if self.is_left_out else self.verdict.label

    @property
    def is_feedback(self) -> bool:
        """Whether this is for a graded candidate, who has one page and no judge to run."""
        return self.seed is None

    @property
    def as_expected(self) -> bool:
        """A run of only some cases may miss a failure that is expected."""
        if self.verdict is Verdict.ACCEPTED and (self.partial or not self.expected_verdicts):
            return True
        return self.verdict in self.expected_verdicts or (self.in_baseline and self.verdict.failed)


class Unjudged(Struct, frozen=True):
    """A file that could not be read, or whose language is not installed."""

    path: str
    cause: str
    language: str = ""
    problem: str = ""
    in_baseline: bool = False

    @property
    def note(self) -> str:
        return f"Could not judge {self.path}: {self.cause}"


class Unsupported(Struct, frozen=True):
    """A solution, found in a folder, in a language that the judge lacks. It fails no run."""

    path: str
    language: str  # as people write it, such as "Rust" or "Python 2"
    problem: str


class Searched(Struct, frozen=True):
    source_files: int  # in any language, whatever they hold
    problems: int  # that the judge has
    has_baseline: bool = False


class Results(Struct, frozen=True, kw_only=True):
    schema: int = SCHEMA
    generator: str = f"interview-judge {__version__}"
    submissions: list[SubmissionResult]
    unjudged: list[Unjudged] = []
    unsupported: list[Unsupported] = []
    searched: Searched | None = None  # where a folder was
    private: bool = False  # it is of a graded pile, and holds the hidden cases and their seed
    watch_round: int = 0  # under --watch --open: a page reloads when there is a later one
    notes: list[str] = []
