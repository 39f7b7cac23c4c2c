"""When staff should look at the choice of a person's file, and what to tell them."""

from msgspec import Struct

from judge.discovery.sources import MAX_SOURCE_BYTES
from judge.grading.people import Person, Upload
from judge.grading.pile import Item
from judge.grading.tops import BUILT_FROM, COPY_MARK, PAPERWORK, bare_name, is_code, is_variant
from judge.grading.uploads import (
    HEADERS,
    NOT_THE_ANSWER,
    age_of,
    first_name,
    labels_of,
    order_of,
    text_of,
    undisguised,
)
from judge.languages import SUFFIXES
from judge.phrasing import some_of

ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz")


class Doubt(Struct, frozen=True):
    """Why the file that was judged may not be the one that its author meant."""

    reason: str
    files: list[str]  # those that staff could choose, the likeliest first


def doubt_about(
    best: Upload, rivals: list[Upload], rest: list[Upload], labels: dict[str, str]
) -> Doubt | None:
    """`rivals` are other solutions that nothing replaced. The `rest` are no solutions."""
    differing = [
        labels[upload.origin]
        for upload in rivals
        if not NOT_THE_ANSWER.search(str(upload.item.path))
        and text_of(upload.item) != text_of(best.item)
    ]
    unused = [one for one in sorted(rest, key=age_of, reverse=True) if _may_replace(one, best)]
    reasons = [f"Judged {labels[best.origin]}."]
    if differing:
        reasons.append(f"Another solution was handed in too: {some_of(differing)}.")
    for upload in unused[:3]:
        when = "is later" if order_of(upload) > order_of(best) else "may be later"
        reasons.append(f"{labels[upload.origin]} {when}, but {_why_unused(upload.item)}.")
    files = [*differing, *(labels[upload.origin] for upload in unused)]
    return Doubt(" ".join(reasons), [*files[:4], labels[best.origin]]) if files else None


def doubt_about_nothing(person: Person) -> Doubt | None:
    """Someone with no source file may have handed one in under another suffix."""
    if any(one.file for one in person.decisions.values()) or any(
        is_code(upload.item) for upload in person.uploads
    ):
        return None
    labels = labels_of(person.uploads)
    files = [labels[one.origin] for one in person.uploads if undisguised(one) is not one]
    reason = f"Nothing was judged, but {some_of(files)} may be source code."
    return Doubt(reason, files[:4]) if files else None


def _may_replace(upload: Upload, best: Upload) -> bool:
    """Whether a file that is no solution to the judge may be its author's last word."""
    item, name = upload.item, upload.item.parts[-1]
    by_product = item.suffix in (*BUILT_FROM, *HEADERS) or name.endswith("~")
    if order_of(upload) < order_of(best) or by_product or PAPERWORK.fullmatch(name):
        return False
    own, judged = bare_name(COPY_MARK.sub("", name)), bare_name(first_name(best).name)
    is_later, is_alike = order_of(upload) > order_of(best), is_variant(own, judged)
    if item.suffix in SUFFIXES:
        is_alike = is_alike and not NOT_THE_ANSWER.search(str(item.path))
        return upload.attempt > best.attempt or is_alike or text_of(item) is None
    holds_code = item.suffix in (*ARCHIVES, ".ipynb") or undisguised(upload) is not upload
    return is_later or holds_code or (is_alike and bare_name(name) != judged)


def _why_unused(item: Item) -> str:
    if item.suffix not in SUFFIXES:
        return item.obstacle or "it is no source file"
    if text_of(item) is None:
        return (
            item.obstacle or f"it is not readable UTF-8 text of {MAX_SOURCE_BYTES >> 20} MB at most"
        )
    return "it does not seem to solve the problem"
