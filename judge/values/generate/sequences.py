"""Lists, strings, pairs and intervals."""

from typing import Any

from msgspec.structs import replace

from judge.values.domain import Domain
from judge.values.generate.sampler import Sampler, every_item
from judge.values.types import Type

LAYOUTS = {
    "random": "In no order",
    "ascending": "Sorted",
    "descending": "Sorted backwards",
    "lowest": "Every item is the least that is allowed",
    "highest": "Every item is the greatest that is allowed",
    "odd-last": "All items but the last are equal",
    "mirrored": "It rises, and then falls the same way",
}
INTERVAL_LAYOUTS = {
    "random": "Short intervals, in no order",
    "apart": "No two intervals overlap",
    "nested": "Each interval holds the next",
    "linked": "Each interval ends where another starts",
}


def sequence(sampler: Sampler, domain: Domain, count: int) -> list[Any]:
    rng, has = sampler.rng, domain.structures
    layout = sampler.layout_among(tuple(LAYOUTS))
    items = (sampler.distinct if "distinct" in has else sampler.items)(domain, count)
    if items and "distinct" not in has:
        ends = every_item(domain) or domain.values or items
        as_item = type(items[0])
        if layout in ("lowest", "highest"):
            items = [as_item(min(ends) if layout == "lowest" else max(ends))] * count
        elif layout == "odd-last":
            items = [min(items)] * (count - 1) + [max(items)]
        elif layout == "mirrored":
            half = sorted(items[: (count + 1) // 2])
            items = half + half[: count // 2][::-1]
    if layout in ("ascending", "descending") or has & {"sorted", "rotated"}:
        items.sort(reverse=layout == "descending" and not has & {"sorted", "rotated"})
    if "rotated" in has and items and layout != "ascending":
        turn = rng.randrange(len(items))
        items = items[turn:] + items[:turn]
    return items


def text(sampler: Sampler, domain: Domain, count: int) -> str:
    return "".join(sequence(sampler, replace(domain, kind=Type("char"), item_size=None), count))


def pairs(sampler: Sampler, domain: Domain, count: int) -> list[list[Any]]:
    if sampler.exact and count:  # few enough items for the pairs to link up
        items = sampler.rng.choices(sampler.crowd(domain, sampler.size * 2 // 3 + 2), k=2 * count)
    else:
        items = sampler.items(domain, 2 * count)
    rows = list(zip(items[::2], items[1::2], strict=True))
    return list(map(list, dict.fromkeys(rows) if "distinct" in domain.structures else rows))


def intervals(sampler: Sampler, domain: Domain, count: int) -> list[list[int]]:
    assert domain.values
    rng, has, (low, high) = sampler.rng, domain.structures, domain.values
    layout = "apart" if "disjoint" in has else sampler.layout_among(tuple(INTERVAL_LAYOUTS))
    least = int("nonempty" in has)
    if layout == "random":
        starts = [min(start, high - least) for start in sampler.items(domain, count)]
        longest = 4 * (high - low) // count + 1 if sampler.values == "spread" and count else 4
        ends = [start + rng.randint(least, longest) for start in starts]
        if sampler.values == "ends":
            ends = list(map(max, ends, sampler.items(domain, count), strict=True))
        rows = [(start, min(end, high)) for start, end in zip(starts, ends, strict=True)]
    else:
        points = sorted(sampler.distinct(domain, 2 * count))
        firsts, seconds = {
            "apart": (points[::2], points[1::2]),
            "nested": (points[: len(points) // 2], points[::-1]),
            "linked": (points[:count], points[1:]),
        }[layout]
        rows = list(zip(firsts, seconds, strict=False))
        if not (least or sampler.exact):
            rows = [(a, a if rng.random() < 0.2 else b) for a, b in rows]
        rng.shuffle(rows)
    rows = list(dict.fromkeys(rows)) if "distinct" in has else rows
    return list(map(list, sorted(rows) if "sorted" in has else rows))
