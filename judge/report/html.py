"""Results as web pages, each one file that needs no script and no network."""

import functools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup, escape
from msgspec.structs import replace

from judge import __version__, cache
from judge.model import Drawing, Results, SubmissionResult, Verdict
from judge.phrasing import clip, many
from judge.report import brief, wording
from judge.report.folder import PAGES
from judge.report.page import build_page
from judge.report.text import printable
lazy from judge.report import coverage, diagram, sketch
lazy from judge.report.live import Live, live_page

TEMPLATES = Path(__file__).with_name("templates")
OPEN_ROWS = 30  # in a longer index, what went as expected is folded under its problem


class CompiledTemplates(jinja2.BytecodeCache):
    """Compiling the templates would take longer than judging a small suite."""

    def load_bytecode(self, bucket: Bucket) -> None:
        if stored := cache.load("templates", self._key(bucket), bytes):
            bucket.bytecode_from_string(stored)

    def dump_bytecode(self, bucket: Bucket) -> None:
        cache.store("templates", self._key(bucket), bucket.bytecode_to_string())

    def _key(self, bucket: Bucket) -> str:
        return f"{jinja2.__version__} {bucket.key}"


def _prose(text: str, length: int = 1000) -> Markup:
    """For the judge's and a spec's own sentences, where backticks mark code."""
    safe = str(escape(printable(clip(text, length))))
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", safe))


def _date(moment: datetime) -> str:
    return f"{moment.day} {moment:%b %Y, %H:%M:%S %z}".strip()


@functools.cache
def environment(*folders: Path) -> jinja2.Environment:
    """Templates in `folders` may extend base.html and import parts.html."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader([*folders, TEMPLATES]),
        bytecode_cache=CompiledTemplates(),
        autoescape=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals |= {"version": __version__, "brief": brief, "wording": wording}
    templates.globals |= {"board": _board, "live": None, "private": False, "at": ""}
    templates.filters |= {
        "clip": clip,
        "date": _date,
        "duration": wording.duration,
        "literal": wording.literal,
        "many": many,
        "megabytes": wording.megabytes,
        "percent": "{:.0%}".format,
        "prose": _prose,
    }
    return templates


def warm_up() -> None:
    """Load what rendering needs, for instance in a thread while a solution runs."""
    seldom = {"index.html", "board.html", "steps.html", "live.js"}
    for name in set(environment().list_templates()) - seldom:
        environment().get_template(name)


def submission_page(
    result: SubmissionResult, *, back: str = "", live: Live | None = None, private: bool = False
) -> str:
    """`back` is the address of a page that lists this one."""
    template = environment().get_template("submission.html")
    return template.render(
        result=result,
        page=build_page(result, graded=private),
        back=back,
        live=live,
        private=private,
    )


def _board(drawings: list[Drawing]) -> Markup:
    """Only a failure has drawings, so an accepted run loads none of this."""
    template = environment().get_template("board.html")
    return Markup(template.render(drawings=drawings, diagram=diagram, sketch=sketch))


def pages(results: Results) -> Iterator[tuple[str, str]]:
    """Each relative path and its page, one at a time. The last is `index.html`, the one to open."""

    def live(address: str) -> Live | None:
        return live_page(address, results.watch_round) if results.watch_round else None

    if len(results.submissions) == 1 and not (results.unjudged or results.unsupported):
        [result] = results.submissions
        result = replace(result, notes=result.notes + results.notes)
        page = submission_page(result, live=live("index.html"), private=results.private)
        yield "index.html", page
        return
    listed = {
        f"{PAGES}/{number}-{_slug(result.name)}{'.private' * results.private}.html": result
        for number, result in enumerate(results.submissions, 1)
    }
    rows = sorted(listed.items(), key=lambda row: (row[1].as_expected, not row[1].verdict.failed))
    is_long, folded = len(rows) > OPEN_ROWS, defaultdict(list)
    for address, result in rows if is_long else []:
        folded[result.problem].append((address, result))
    counts = Counter(result.verdict for result in results.submissions)
    dates = [result.judged_at for result in results.submissions]
    told_in_rows = {file.note for file in results.unjudged}
    index = (
        environment()
        .get_template("index.html")
        .render(
            results=results,
            private=results.private,
            live=live("index.html"),
            judged_at=max(filter(None, dates), key=datetime.timestamp, default=None),
            coverage=coverage,
            rows=[row for row in rows if not (is_long and row[1].as_expected)],
            folded=folded,
            counts=[(verdict, counts[verdict]) for verdict in Verdict if counts[verdict]],
            accepted=counts[Verdict.ACCEPTED],
            unjudged=results.unjudged,
            total=len(results.submissions) + len(results.unjudged),
            notes=[note for note in results.notes if note not in told_in_rows],
            partials=brief.partials(results),
        )
    )
    for path, result in listed.items():
        back = "../index.html"
        yield path, submission_page(result, back=back, live=live(path), private=results.private)
    yield "index.html", index


def _slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower())[:60].strip("-") or "solution"
