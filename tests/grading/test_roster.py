"""Filling in Canvas's and Moodle's exports. The samples follow those systems' exporters."""

import csv
import io
import random
from pathlib import Path

import pytest
from piles import EXAMPLES, RIGHT, grade, make_zip

from judge.errors import UserError
from judge.grading.people import find_people
from judge.grading.pile import open_pile
from judge.grading.roster import read_roster

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz 1 (70),HW 3: Word Ladder (71),\
Current Score (2026),Final Grade
,,,,,,,Manual Posting,,
    Points Possible,,,,,,5.00,20.00,(read only),(read only)
"Able, Zoë",11,00471,zable,A,"says ""hi""; =1",4.00,,80.00,B
"Baker, Bo",12,00472,bbaker@school.test,A,,,19.00,,
"Cole, Cy",13,00473,ccole,B,,EX,7.50,37.50,F
"Student, Test",99,,3b1f0c9a7d5e4f2a8b6c1d0e9f8a7b6c5d4e3f2a,A and B,,,,,
"""
DOWNLOAD = ["ablezoe_11_901_a.py", "bakerbo_LATE_12_902_a.py"]
WORKSHEET = """\
Identifier,Full name,ID number,Email address,Status,Grade,Maximum grade,Grade can be changed,\
Last modified (submission),Last modified (grade),Feedback comments
Participant 71,Zoë Able,72,zable@school.test,Submitted,,10.00,Yes,"Monday, 2 March 2026",-,
Participant 72,Bo Baker,71,bbaker@school.test,Submitted,3.00,10.00,No,-,"Friday, 6 March 2026",
Participant 73,Cy Cole,,ccole@school.test,No submission,4.00,10.00,Yes,-,-,"Two
lines"
"""
GERMAN = """\
ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,\
Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar
Teilnehmer/in71,Zoë Able,zable@school.test,Abgegeben,"10,00","10,00",Ja,-,-,
Teilnehmer/in72,Bo Baker,bbaker@school.test,Abgegeben,"10,00","10,00",Nein,-,-,
"""
MOODLE_DOWNLOAD = [f"{who}_assignsubmission_file/a.py" for who in ("Zoë Able_71", "Bo Baker_72")]
GRADEBOOK = """\
First name,Last name,ID number,Institution,Department,Email address,Assignment: Ladder (Real),\
Assignment: Ladder (Percentage),Assignment: Ladder (Feedback),Course total (Real),\
Last downloaded from this course
Zoë,Able,71,,CS,zable@school.test,-,-,,-,1772445600
Bo,Baker,,,CS,bbaker@school.test,3.00,30.00 %,,3.00,1772445600
"""


def rows_of(text, delimiter=","):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def text_of(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def gradescope(*ids):
    entries = [
        f"submission_{n}:\n  :submitters:\n  - :name: zable\n    :sid: '{one}'\n"
        for n, one in enumerate(ids)
    ]
    files = {f"submission_{n}/a.py": RIGHT for n in range(len(ids))}
    return files | {"submission_metadata.yml": "".join(entries)}


@pytest.fixture
def fill(tmp_path, monkeypatch):
    """Gives `scores` to the people in the order of their files' names."""
    monkeypatch.chdir(tmp_path)

    def filled(export, files=DOWNLOAD, scores=(62.5, 100), *, hints=("a", "Word Ladder"), **given):
        Path("export.csv").write_bytes(export if isinstance(export, bytes) else export.encode())
        contents = files if isinstance(files, dict) else dict.fromkeys(files, RIGHT)
        with open_pile(make_zip(tmp_path / "pile.zip", contents), tmp_path / "out") as items:
            roll = find_people(items, lambda item, named=False: item.suffix == ".py")
        options = {"assignment": None, "points": None, **given}
        roster = read_roster(Path("export.csv"), roll, hints=hints, **options)
        pages = [person.page for person in sorted(roll.people, key=lambda person: person.owns)]
        return roster.fill(dict(zip(pages, scores, strict=False)))

    return filled


def grades(filled):
    header, *rows = rows_of(filled.data.decode("utf-8-sig"))
    return [row[header.index(filled.column)] for row in rows]


def students(filled):
    """Canvas's grades for Able, Baker and Cole."""
    return grades(filled)[2:5]


def refusal(fill, *args, **options):
    with pytest.raises(UserError) as caught:
        fill(*args, **options)
    return str(caught.value)


def test_a_canvas_export_changes_only_in_the_assignments_cells(fill):
    filled = fill(CANVAS, [*DOWNLOAD, "droppeddee_14_903_a.py"], (62.5, 100, 50))
    assert filled.data.decode() == CANVAS.replace("4.00,,", "4.00,12.50,").replace("19.00", "20.00")
    assert (filled.column, filled.points) == ("HW 3: Word Ladder (71)", 20)
    assert filled.earned == {"ablezoe-11.html": "12.50", "bakerbo-12.html": "20.00"}
    assert (filled.absent, filled.unmatched) == (["Cole, Cy"], ["droppeddee (14)"])
    assert "Baker, Bo (19.00 to 20.00)" in " ".join(filled.notes)
    assert "group" not in " ".join(filled.notes)


def test_grades_of_the_unjudged_and_excused_are_kept(fill):
    filled = fill(CANVAS, scores=(0, None))
    assert students(filled) == ["0.00", "19.00", "7.50"]
    assert "Left as it was, no score yet: Baker, Bo." in filled.notes
    essays = [name.replace(".py", ".pdf") for name in DOWNLOAD]
    assert students(fill(CANVAS, essays, (0, 0))) == ["0.00", "19.00", "7.50"]
    assert students(fill(CANVAS, DOWNLOAD, (0, 0))) == ["0.00", "0.00", "7.50"]
    for mark in ("EX", "N/A"):
        filled = fill(CANVAS.replace("19.00", mark).replace("7.50", mark))
        assert students(filled) == ["12.50", mark, mark]
        assert (list(filled.earned), filled.absent) == (["ablezoe-11.html"], [])


def test_points_come_from_the_export_or_the_option(fill):
    assert students(fill(CANVAS.replace("20.00", '"1,000.00"')))[0] == "625.00"
    assert students(fill(CANVAS.replace("20.00", "1")))[0] == "0.63"
    filled = fill(CANVAS, points=8)
    assert grades(filled)[1:4] == ["20.00", "5.00", "8.00"]
    assert "stays out of 20.00" in " ".join(filled.notes)
    assert "--points N" in refusal(fill, CANVAS.replace("20.00", "0.00"))
    assert "export.csv:3: Canvas would" in refusal(fill, CANVAS.replace("20.00", '"1,000"'))
    for points in (0, -1, float("nan"), float("inf")):
        assert "above 0" in refusal(fill, CANVAS, points=points)


def test_the_column_is_named_or_plain_to_see(fill):
    for name in ("Quiz 1 (70)", "quiz 1", "70", "Quiz"):
        assert fill(CANVAS, assignment=name).column == "Quiz 1 (70)"
    assert fill(CANVAS, hints=["quiz1-submissions", "Two Sum"]).column == "Quiz 1 (70)"
    both = CANVAS.replace("HW 3:", "Subsets and")
    assert fill(both, hints=["a", "Word Ladder", "Subsets"]).points == 20
    choices = "Pass one of:\n  --assignment 'Quiz 1 (70)'\n  --assignment 'HW 3: Word Ladder (71)'"
    for hints in (["quiz"], ["a", "Word Ladder", "Two Sum"], ["quiz-1", "Word Ladder"], []):
        assert refusal(fill, CANVAS, hints=hints).endswith(choices)
    for name in ("Notes", "Current Score (2026)", "Final Grade", "HW 30", ""):
        assert refusal(fill, CANVAS, assignment=name).endswith(choices)
    for old, new in (("Ladder", "Ladder II"), ("Quiz 1", "Word Ladder practice")):
        assert "cannot tell which" in refusal(fill, CANVAS.replace(old, new))


@pytest.mark.parametrize(
    "files",
    [
        ["11.py", "12.py"],
        ["00471/a.py", "00472/a.py"],
        ["471.py", "472.py"],
        ["00471.py", "BBaker@school.test.py"],
        gradescope("00471", "bbaker@school.test"),
        [f"HW_{user}_attempt_2026-03-01-10-00-00_a.py" for user in ("00471", "00472")],
    ],
)
def test_other_piles_match_by_any_id_in_the_export(fill, files):
    assert students(fill(CANVAS, files)) == ["12.50", "20.00", "7.50"]


def test_names_and_other_sites_ids_match_nobody(fill):
    assert "`ID`, `SIS User ID`" in refusal(fill, CANVAS, ["Able, Zoë.py", "ablezoe.py", "bo.py"])
    assert "are: 11, 12." in refusal(fill, CANVAS, gradescope("11", "12"))
    assert "are: none." in refusal(fill, CANVAS, gradescope("")), "a name that looks like a login"
    assert "worksheet" in refusal(fill, CANVAS, ["Zoë Able_11_assignsubmission_file/a.py"])
    assert "anonymous" in refusal(fill, CANVAS, ["anon_a1B2c_901_a.py", "anon_d3E4f_902_a.py"])
    assert "Canvas's user ids" in refusal(fill, CANVAS, ["ablezoe_LATE_471_901_a.py"])
    mixed = fill(CANVAS, [*DOWNLOAD, "Dee_13_assignsubmission_file/a.py"], (0, 50, 50))
    assert (students(mixed), mixed.unmatched) == (["10.00", "10.00", "7.50"], ["Dee (13)"])


def test_an_id_in_doubt_grades_nobody(fill):
    scores = (50, 50, 50, 50)
    two_rows = fill(CANVAS.replace("00473", "12"), ["11.py", "12.py"], scores)
    assert students(two_rows) == ["10.00", "19.00", "7.50"]
    assert (two_rows.unmatched, two_rows.absent) == (["12"], [])
    assert "12 (perhaps Baker, Bo or Cole, Cy)" in " ".join(two_rows.notes)
    other_column = fill(CANVAS, ["00471.py", "00472.py", "13.py"], scores)
    assert students(other_column) == ["10.00", "10.00", "7.50"]
    one_row = fill(CANVAS, ["11.py", "zable.py", "12.py", "12.java", "13.py"], (50,) * 5)
    assert (students(one_row), one_row.absent) == (["", "19.00", "10.00"], [])
    for files in (["11.py", "00472.py"], ["11.py", "501.py", "502.py"]):
        assert "nobody in the pile" in refusal(fill, CANVAS, files)


def test_a_groups_grade_goes_to_the_member_whose_id_it_bears(fill):
    filled = fill(CANVAS, ["team1_LATE_11_901_a.py"])
    assert (students(filled), len(filled.absent)) == (["12.50", "19.00", "7.50"], 2)
    assert "team1 (as Able, Zoë). If they are groups'" in " ".join(filled.notes)


def test_random_classes_never_get_each_others_grades(fill):
    """Canvas's ids and the school's overlap, and some who handed in have left the course."""
    chance, entered = random.Random(1), 0
    for _ in range(40):
        people = list(zip(*(chance.sample(range(1, 90), 14) for _ in "ab"), strict=True))
        rows = [[f"P{user}", user, sis, "", "A", ""] for user, sis in people[:12]]
        header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Ladder (1)"]
        by = chance.randrange(2)
        handed = {f"{one[by]}.py": one[0] for one in chance.sample(people, 10)}
        scores = [handed[name] for name in sorted(handed)]
        filled = fill(text_of([header, *rows]), list(handed), scores, points=100)
        for row, cell in zip(rows, grades(filled), strict=True):
            assert cell in ("", f"{row[1]}.00")
        entered += len(filled.earned)
    assert entered > 250


def test_exports_saved_by_a_spreadsheet_come_back_as_canvas_reads_them(fill):
    rows, plain = rows_of(CANVAS), fill(CANVAS).data
    padded = [["Grades, spring"], [], *([*row, "", ""] for row in rows), [""] * 12, []]
    for saved in (
        text_of(padded),
        text_of(rows, quoting=csv.QUOTE_ALL),
        text_of(rows, delimiter="\t").encode("utf-16"),
        CANVAS.encode("cp1252"),
        CANVAS.replace("\n", "\r"),
        CANVAS.replace("19.00,,", "19.00"),
    ):
        assert fill(saved).data == plain
    assert b',"a\rb",' in fill(CANVAS.replace("B,,EX", 'B,"a\rb",EX')).data

    def european(text):
        cells = [[c.replace(".", ",") if c[:1].isdigit() else c for c in r] for r in rows_of(text)]
        return text_of(cells, delimiter=";", lineterminator="\r\n").encode("utf-8-sig")

    assert fill(european(CANVAS)).data == european(plain.decode())
    split = CANVAS.replace("Student,ID", "LastName,FirstName,ID").replace("\n,", "\n,,")
    split = split.replace("Possible,", "Possible,,").replace('\n"', '\nX,"')
    assert students(fill(split)) == ["12.50", "20.00", "7.50"]


def test_ids_that_a_spreadsheet_respelt_match_only_if_they_are_whole(fill):
    assert students(fill(CANVAS.replace(",11,", ",11.0,")))[0] == "12.50"
    assert students(fill(CANVAS.replace(",0047", ",47"), ["00471.py"]))[0] == "12.50"
    assert "nobody" in refusal(fill, CANVAS.replace(",00471", ",471"), ["0471.py"])
    rounded = CANVAS.replace("00471", "4.7E+11")
    assert "rounded ids in `SIS User ID`" in refusal(fill, rounded, ["470000000000.py"])
    assert students(fill(rounded))[0] == "12.50"
    for damaged in ("4.7E+11", '"4,711"'):
        assert "export.csv:6: `4" in refusal(fill, CANVAS.replace(",13,", f",{damaged},"))


@pytest.mark.parametrize(
    ("export", "said"),
    [
        (b"PK\x03\x04workbook", "CSV UTF-8"),
        (b"\x81\x00\xff", "not text"),
        ("", "no gradebook export"),
        ("rank,name,id,score\n1,a1,11,100\n", "no gradebook export"),
        (CANVAS.partition('"Able')[0], "lists nobody"),
        (CANVAS.replace("Section", "Group"), "`Student` to `Section`"),
        (CANVAS.replace('"Baker, Bo"', '"Baker, Bo'), "export.csv:5: this row's quotation"),
        (CANVAS.replace('"Cole, Cy"', "Cole, Cy"), "export.csv:6: this row has a cell under no"),
        (CANVAS.replace("7.50", "B+"), "export.csv:6: cannot fill"),
        (CANVAS.replace("Posting", "Posting (scores hidden from instructors)"), "anonymously"),
        (CANVAS + "a,1\n" * 50_000, "50,000 rows"),
        (WORKSHEET.replace("(grade)", "(mark)"), "Moodle needs"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_could_not_be_imported_is_refused(fill, export, said):
    assert said in refusal(fill, export)


def test_a_worksheet_matches_participants_and_keeps_locked_grades(fill):
    filled = fill(WORKSHEET, MOODLE_DOWNLOAD, (100, 62.5))
    assert filled.data.decode() == WORKSHEET.replace("Submitted,,", "Submitted,6.25,")
    assert (filled.column, filled.points, filled.absent) == ("Grade", 10, ["Cy Cole"])
    assert "Left as it was, locked: Bo Baker." in filled.notes
    assert grades(fill(WORKSHEET, ["72.py"])) == ["6.25", "3.00", "4.00"], "by the ID number"
    assert "above the maximum" in refusal(fill, WORKSHEET, MOODLE_DOWNLOAD, points=11)
    scale = WORKSHEET.replace("Maximum grade", "Scale").replace("10.00", '"Poor\nGood"')
    assert "on a scale" in refusal(fill, scale, MOODLE_DOWNLOAD, points=10)
    commas = fill(WORKSHEET.replace("10.00", '"10,00"'), MOODLE_DOWNLOAD, (100, 62.5))
    assert grades(commas)[0] == "6.25", "in English, Moodle would read 6,25 as 6"


def test_a_translated_worksheet_is_told_by_what_it_holds(fill):
    blind = text_of([[row[0], *row[3:]] for row in rows_of(GERMAN)])
    for export in (GERMAN, blind):
        filled = fill(export, MOODLE_DOWNLOAD, (50, 62.5))
        assert (filled.column, grades(filled)) == ("Bewertung", ["6,25", "10,00"])
    assert grades(fill(GERMAN, ["zable@school.test.py"]))[0] == "6,25"
    scale = GERMAN.replace('"10,00","10,00"', 'Gut,"Schlecht\nGut"')
    assert "on a scale" in refusal(fill, scale, MOODLE_DOWNLOAD)


def test_moodles_gradebook_needs_points_and_true_ids(fill):
    assert "worksheet" in refusal(fill, GRADEBOOK, MOODLE_DOWNLOAD, points=10)
    assert "--points N" in refusal(fill, GRADEBOOK, ["71.py"])
    filled = fill(GRADEBOOK, gradescope("71", "BBaker@school.test"), points=10)
    assert (filled.column, grades(filled)) == ("Assignment: Ladder (Real)", ["6.25", "10.00"])
    assert "Identify users by `Email address`" in filled.notes[-1]
    assert "export.csv:4: this row has no" in refusal(fill, GRADEBOOK + "Mean,,,,,,3\n", ["71.py"])
    french = (
        "Prénom;Nom;Numéro (ID);Adresse;Devoir : Word Ladder (Brut);Total du cours (Brut);Dernier\n"
        "Zoë;Able;71;zable@school.test;-;-;1772445600\n"
    )
    filled = fill(french, ["71.py"], points=10)
    assert filled.data.decode() == french.replace("test;-", "test;6.25")
    assert "separator `semicolon`" in filled.notes[-1]


def test_the_command_turns_a_moodle_download_into_a_worksheet_to_upload(tmp_path):
    make_zip(tmp_path / "class.zip", {MOODLE_DOWNLOAD[0]: RIGHT})
    (tmp_path / "worksheet.csv").write_text(WORKSHEET, "utf-8-sig")
    record = grade(tmp_path, "class.zip", *EXAMPLES, "--roster=worksheet.csv")
    written = (tmp_path / "reports/grades/class/staff/import.csv").read_bytes()
    assert written == WORKSHEET.replace("Submitted,,", "Submitted,10.00,").encode("utf-8-sig")
    assert record["roster"]["absent"] == ["Bo Baker", "Cy Cole"]
