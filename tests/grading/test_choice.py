"""Which of a person's files is judged, what staff are told, and how they overrule it."""

import io

import pytest
from piles import CONSTANT, EXAMPLES, LOCK, RIGHT, grade, make_folder, make_zip, sheet, survey

from judge.errors import UserError
from judge.grading.decisions import Names, apply_decisions

GENES = "def minMutation(start, end, bank):\n    return -1\n"
UNNAMED = "def solve(begin, end, words):\n    return 0\n"


def choice(tmp_path, files, layout="canvas"):
    """Of one person, who handed in these files in this order."""
    start = {
        "canvas": "candidatea_11_{}_",
        "blackboard": "HW_a_attempt_2026-03-01-{}-00-00_",
        "plain": "a/",
    }[layout]
    files = {start.format(n) + name: files[name] for n, name in enumerate(files, 10)}
    _, choices = survey(make_zip(tmp_path / "p.zip", files | {"z/s.py": RIGHT}), layout)
    return next(iter(choices.values()))


@pytest.mark.parametrize(
    ("files", "judged"),
    [
        ({"leetcode-127.py": RIGHT, "leetcode-752.py": LOCK}, "leetcode-127.py"),
        ({"leetcode-127.py": RIGHT, "leetcode-433.py": GENES}, "leetcode-127.py"),
        ({"s.py": RIGHT, "s-1.py": CONSTANT}, "s-1.py"),
        ({"s.py": RIGHT, "s-1.py": UNNAMED}, "s-1.py"),
        ({"s.pdf": "", "s.py": RIGHT, "test_s.py": CONSTANT, "README.md": ""}, "s.py"),
        ({"s.py": RIGHT, "copy.py": RIGHT}, "copy.py"),
        ({"s.py": "import helper\n" + RIGHT, "helper.py": UNNAMED}, "s.py"),
    ],
)
def test_a_clear_choice_troubles_nobody(tmp_path, files, judged):
    found = choice(tmp_path, files)
    assert (found.source.path, found.doubt) == (judged, None)


@pytest.mark.parametrize("layout", ["canvas", "blackboard", "plain"])
@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("work.zip", "damaged", "not a whole zip"),
        ("work.zip", make_zip(io.BytesIO(), {}).getvalue(), "the zip is empty"),
        ("work.rar", "", "no source file"),
        ("s.py.txt", RIGHT, "no source file"),
        ("s_v2.pdf", "", "no source file"),
        ("s-1.py", RIGHT.encode("utf-16"), "not readable UTF-8"),
        ("s-1.py", "", "does not seem to solve"),
        ("s-1.py", GENES, "does not seem to solve"),
    ],
    ids=range(8),
)
def test_a_later_upload_that_cannot_be_judged_is_a_doubt(tmp_path, layout, name, content, reason):
    found = choice(tmp_path, {"s.py": RIGHT, name: content}, layout)
    assert (found.source.path, found.doubt.files) == ("s.py", [name, "s.py"])
    assert reason in found.doubt.reason


@pytest.mark.parametrize("layout", ["canvas", "plain"])
def test_two_solutions_are_a_doubt(tmp_path, layout):
    found = choice(tmp_path, {"solution.py": CONSTANT, "solution_final.py": RIGHT}, layout)
    assert found.source.path == "solution_final.py"
    assert found.doubt.files == ["solution.py", "solution_final.py"]


def test_a_last_blackboard_attempt_without_files_is_a_doubt(tmp_path):
    start = "HW_a_attempt_2026-03-01-{}-00-00".format
    files = {start(10) + "_s.py": RIGHT, start(10) + ".txt": "", start(11) + ".txt": ""}
    assert "receipt.txt is later" in survey(make_folder(tmp_path, files))[1]["a"].doubt.reason


def test_staff_alone_are_told_and_their_choice_outlasts_regrades(tmp_path):
    files = {"candidatea_11_1_s.py": CONSTANT, "candidatea_11_2_s.py.txt": RIGHT}
    files["candidateb_12_3_only.py.txt"] = RIGHT
    make_folder(tmp_path / "pile", files | {f"notes-{n}.csv": "" for n in range(9)})
    folder, line = tmp_path / "reports/grades/pile", '"11": {file: "s.py.txt"}'
    record = grade(tmp_path, "pile", *EXAMPLES)
    assert record["rows"]["candidatea"]["choices"][0] == line
    assert record["rows"]["candidateb"]["choices"] == ['"12": {file: "only.py.txt"}']
    assert line in record["said"].splitlines()
    assert line in {r["id"]: r["check"] for r in sheet(folder / "staff/grades.csv")}["11"]
    assert "s.py.txt is later, but" in (folder / "staff/index.html").read_text()
    feedback = (folder / "candidates/candidatea-11.html").read_text()
    assert not any(word in feedback for word in ("decisions", "s.py.txt"))
    assert (record["layout"], len(record["ignored"])) == ("canvas", 9)
    assert "and 4 more" in record["said"]

    decisions = folder / "staff/decisions.yaml"
    decisions.write_text(written := decisions.read_text() + line)
    for _ in range(2):
        row = grade(tmp_path, "pile", *EXAMPLES)["rows"]["candidatea"]
        assert (row["score"], row["check"], decisions.read_text()) == (100, "", written)


ODD = 'a "b": #\x1b\u202e\U0001f600.py'


@pytest.fixture
def decide(tmp_path):
    metadata = """
    submission_1: {":submitters": [{":name": Student One, ":sid": "007"}, {":name": "No"}]}
    submission_2: {":submitters": [{":name": Student Two, ":sid": "007"}]}
    """
    files = dict.fromkeys(["submission_1/s.py", f"submission_1/{ODD}", "submission_2/t.py"], RIGHT)
    roll, _ = survey(make_folder(tmp_path / "pile", files | {"submission_metadata.yml": metadata}))

    def apply(text):
        (tmp_path / "decisions.yaml").write_text(text)
        apply_decisions(tmp_path / "decisions.yaml", roll.people)
        return [person.decision().file for person in roll.people]

    apply.people = roll.people
    return apply


@pytest.mark.parametrize(
    "text",
    ["No: {file: s.py}", "student  one:\r\n  file: submission_1\\s.py", "No:\n file: ./s.py"],
)
def test_a_choice_for_one_member_holds_for_the_group(decide, text):
    assert decide(text) == ["submission_1/s.py", "submission_1/s.py", ""]


def test_the_line_that_staff_are_shown_works_for_any_name(decide):
    line = Names(decide.people).line(decide.people[1], ODD)
    assert line.isprintable()
    assert decide(line)[1] == f"submission_1/{ODD}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#\nStudent Too: {file: s.py}", ":2: nobody .*\nDid you mean `Student Two`"),
        ("007: {file: s.py}", ":1: `007` fits 2 people"),
        ("Student Two:\n  file: s.py", ":2: `s.py` names no one file .*\nThey handed in: t.py"),
        ("No:\n  fiel: s.py", ":2: unknown key `fiel`\nDid you mean `file`"),
        ("No: s.py", ":1: .*expected a mapping.*\nWrite a line for each person"),
        ("No: {score: 80}", ":1: a score needs a `reason`"),
        ("No: {reason: ill}", ":1: the line has neither"),
        ("No:\n  reason: ill\n  score: 101", ":3: in `score`: .*100"),
        ("No: {score: nan, reason: ill}", ":1: in `score`"),
        ("No: {score: 80%, reason: ill}", ":1: in `score`: expected a number"),
        ("- No", ":1: the file must be one mapping"),
        ("No: {file: s.py}\nno: {file: s.py}", ":2: No already has a line"),
        ("No:\n\tfile: s.py", ":2: not valid YAML"),
    ],
)
def test_a_mistake_in_the_decisions_names_its_line(decide, text, message):
    with pytest.raises(UserError, match=f"decisions.yaml{message}"):
        decide(text)
