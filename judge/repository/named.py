"""The solutions in a file that the user named, which is judged or refused."""

import os
from pathlib import Path

from judge.discovery.sources import is_document, read_source
from judge.errors import UserError
from judge.languages.base import Source
from judge.problem.model import Header
lazy from judge.discovery.documents import Document
lazy from judge.discovery.evidence import Sure, is_same
lazy from judge.discovery.marks import firm_mark
lazy from judge.discovery.ranking import known_problems
lazy from judge.repository.config import Config


def solutions_in_file(
    path: Path, wanted: Header | None, config: Config | None
) -> list[tuple[Source, list[Header]]]:
    try:
        path.lstat()
    except PermissionError:
        cause = "no permission to open a folder that holds it"
        raise UserError(cause, "Copy it to a folder of your own.", str(path)) from None
    except OSError, ValueError:
        raise UserError("no such file or folder", "Check the path.", str(path)) from None
    if is_document(path.name):
        rule = config.problem(str(path))[0] if config else None
        return _in_document(path, wanted or (rule.header if rule else None))
    source = read_source(path)
    return [(source, [wanted] if wanted else _recognised(path, source, config))]


def _in_document(path: Path, wanted: Header | None) -> list[tuple[Source, list[Header]]]:
    pairs = Document.read(path).named_solutions(wanted)
    return [(source, [problem]) for source, problem in pairs]


def _recognised(path: Path, source: Source, config: Config | None) -> list[Header]:
    rule, exactly = config.problem(str(path)) if config else (None, False)
    if not rule:  # the working folder may name the problem, too
        mark = known_problems().marks.read(os.path.abspath(source.path), source.text)
        return known_problems().problems_for(source, mark)
    mapped = rule.header
    ranking = known_problems().weigh(source, firm_mark(mapped, source.path))
    named = [] if exactly else [match.problem for match in ranking.chosen(Sure.VERSION)]
    return [mapped if is_same(mapped, found) else found for found in named] or [mapped]
