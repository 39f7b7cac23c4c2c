"""`[tool.judge]` in pyproject.toml."""

import os
import re
import tomllib
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from pathspec import GitIgnoreSpec

from judge.errors import UserError
from judge.model import Verdict
from judge.problem.catalog import catalog, header_named, load_problem
from judge.problem.model import Problem
lazy from judge.problem.document import suggest
lazy from judge.repository.specs import load_data_only

SHAPES: dict[str, tuple[Any, str]] = {
    "exclude": (str | list[str], 'exclude = ["drafts/"]'),
    "problems": (dict[str, str], 'problems = { "misc/search.py" = "PROBLEM" }'),
    "expect": (dict[str, str | list[str]], 'expect = { "slow.py" = "time_limit_exceeded" }'),
}
EXPECTABLE = [v.value for v in Verdict if v not in (Verdict.JUDGE_ERROR, Verdict.SKIPPED)]


class Rule[T](Struct, frozen=True):
    pattern: str
    matcher: GitIgnoreSpec
    value: T

    def covers(self, relative: str) -> bool:
        # Compared as plain text first, as a name like `[127]x.py` is a pattern for something else.
        plain = f"{relative}/".startswith(f"{self.pattern.strip('/')}/")
        return plain or self.matcher.match_file(relative)


def table_of(text: str) -> Any:
    tools = tomllib.loads(text).get("tool")
    names = [name for name in tools if name.lower() == "judge"] if isinstance(tools, dict) else []
    return tools[names[0]] if tools and names else {}


class Config:
    """Patterns are those of .gitignore, from the project's folder. The last that matches wins."""

    def __init__(self, file: Path, text: str) -> None:
        self.root = file.parent
        self._file, self._text = os.path.relpath(file), text
        table = self._checked_table()
        excluded = _listed(table.get("exclude", []))
        self._excluded = [self._rule(p.removeprefix("!"), p[:1] != "!") for p in excluded]
        self._expected = [
            self._rule(pattern, list(map(self._verdict, _listed(names))))
            for pattern, names in table.get("expect", {}).items()
        ]
        self._problems = [
            self._rule(pattern, self._problem(name))
            for pattern, name in table.get("problems", {}).items()
        ]

    def excludes(self, path: str) -> bool:
        rule = self._last(self._excluded, path)
        return bool(rule and rule.value)

    def expected(self, path: str) -> list[Verdict]:
        rule = self._last(self._expected, path)
        return rule.value if rule else []

    def problem(self, path: str) -> tuple[Problem | None, bool]:
        """The problem that the path is mapped to, and whether by a rule for this very file."""
        if rule := self._last(self._problems, path):
            return rule.value, rule.pattern.lstrip("/") == self._relative(path)
        return None, False

    def idle_patterns(self, paths: list[str]) -> list[str]:
        """Those of `problems` that match none of the paths."""
        relatives = list(map(self._relative, paths))
        return [rule.pattern for rule in self._problems if not any(map(rule.covers, relatives))]

    def _relative(self, path: str) -> str:
        """Empty outside the project."""
        absolute, prefix = os.path.abspath(path), os.path.join(self.root, "")
        if not absolute.startswith(prefix):
            absolute = os.path.realpath(path)
        return absolute.removeprefix(prefix) if absolute.startswith(prefix) else ""

    def _last[T](self, rules: list[Rule[T]], path: str) -> Rule[T] | None:
        relative = self._relative(path) if rules else ""
        return next((rule for rule in reversed(rules) if relative and rule.covers(relative)), None)

    def _checked_table(self) -> dict[str, Any]:
        try:
            table = table_of(self._text)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            line = re.search(r"at line (\d+)", str(error))
            raise UserError(
                f"not valid TOML: {error}",
                "Put each path and value in quotes, with / between folders.",
                f"{self._file}:{line[1]}" if line else self._file,
            ) from None
        if not isinstance(table, dict):
            raise self._error("judge", "`tool.judge` must be a table", "Write [tool.judge].")
        for key, value in table.items():
            if key not in SHAPES:
                raise self._error(key, f"unknown key `{key}`", suggest(key, list(SHAPES)))
            shape, example = SHAPES[key]
            try:
                msgspec.convert(value, shape)
            except msgspec.ValidationError:
                hint = f"Put each path in quotes, as in: {example}"
                raise self._error(key, f"`{key}` has the wrong form", hint) from None
        return table

    def _rule[T](self, typed: str, value: T) -> Rule[T]:
        pattern = re.sub(r"^\./", "/", typed.strip().replace("\\", "/"))
        pattern = "**" if pattern in (".", "/") else pattern
        try:
            return Rule(pattern, GitIgnoreSpec.from_lines([pattern]), value)
        except ValueError, re.error:
            raise self._error(typed, f"`{typed}` is no pattern", "See gitignore(5).") from None

    def _verdict(self, typed: str) -> Verdict:
        name = re.sub(r"[ -]", "_", typed.strip().lower()).replace("runtime", "run_time")
        if name not in EXPECTABLE:
            raise self._error(typed, f"unknown verdict `{typed}`", suggest(name, EXPECTABLE))
        return Verdict(name)

    def _problem(self, name: str) -> Problem:
        if header := header_named(name, headers := catalog().headers):
            return load_problem(header.path)
        if not name.lower().endswith((".yaml", ".yml")) or not (self.root / name).is_file():
            cause = f"`{name}` is neither a problem in `judge list` nor a YAML spec in this project"
            raise self._error(name, cause, suggest(name, [one.name for one in headers]))
        return load_data_only(Path(os.path.relpath(self.root / name)), self.root, self._place(name))

    def _place(self, token: str) -> str:
        table = re.search(r"(?i)tool\W+judge", self._text)
        whole = re.compile(rf"(?<![\w/.-]){re.escape(token)}(?![\w/-])")
        found = whole.search(self._text, table.start() if table else 0) or table
        line = self._text.count("\n", 0, found.start()) + 1 if found else 1
        return f"{self._file}:{line}"

    def _error(self, token: str, cause: str, hint: str) -> UserError:
        return UserError(f"in [tool.judge]: {cause}", hint, self._place(token))


def _listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value
