"""What `--roster` adds to grading: reading a Canvas export, matching a pile and filling it in."""

import csv
import resource
import tempfile
import time
from pathlib import Path

from judge.grading.people import Person, Roll
from judge.grading.roster import read_roster

PEOPLE = 10_000
HEADER = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]


def write_export(path: Path, assignments: int) -> None:
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(HEADER + [f"Homework {n} ({900 + n})" for n in range(assignments)])
        writer.writerow(["Points Possible", "", "", "", ""] + ["20.00"] * assignments)
        for n in range(1, PEOPLE + 1):
            person = [f"Student, No {n}", n, 2_000_000 + n, f"user{n}", "A"]
            writer.writerow(person + [f"{n * k % 2000 / 100:.2f}" for k in range(assignments)])


def main() -> None:
    logins = [f"user{n}" for n in range(1, PEOPLE + 1)]
    roll = Roll([Person(name=login, owns=[f"{login}.py"], page=login) for login in logins], [])
    print("| Rows | Assignments | File | CPU time | Peak memory |\n|---|---|---|---|---|")
    for assignments in (20, 100, 290):
        with tempfile.TemporaryDirectory() as folder:
            write_export(path := Path(folder, "export.csv"), assignments)
            start = time.process_time()
            roster = read_roster(path, roll, assignment="Homework 3", points=None, hints=[])
            filled = roster.fill(dict.fromkeys(logins, 62.5))
            seconds, size = time.process_time() - start, path.stat().st_size / 2**20
        assert list(filled.earned.values()) == ["12.50"] * PEOPLE
        del roster, filled
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"| {PEOPLE:,} | {assignments} | {size:.1f} MB | {seconds:.2f} s | {peak:.0f} MB |")


if __name__ == "__main__":
    main()
