"""What a spec may say of a parameter's values, beyond their type."""

import functools
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

Structure = Literal[
    "sorted",  # never descending
    "rotated",  # sorted, and then some of the front is moved to the back
    "distinct",
    "permutation",  # n numbers in a row from the least of `values`, in any order
    "bst",  # a search tree, whose values are distinct
    "grid",  # rows of one length
    "square",
    "pairs",
    "intervals",  # [start, end], with start <= end
    "nonempty",  # intervals with start < end
    "disjoint",  # intervals that neither overlap nor touch
    "edges",  # [from, to] or [from, to, weight], with no loops or repeats; `values` are the nodes
    "directed",  # edges, among which [a, b] is no repeat of [b, a]
    "loops",  # edges, which may lead from a node to itself
    "acyclic",
    "connected",
]
IMPLIED = {
    "permutation": "distinct",
    "bst": "distinct",
    "square": "grid",
    "nonempty": "intervals",
    "disjoint": "intervals",
    **dict.fromkeys(["directed", "loops", "acyclic", "connected"], "edges"),
}
# A number, or a formula such as `10^5`, `n - 1` or `size(nums)`. See `judge.values.formulas`.
End = int | float | str
Range = Annotated[list[End], Meta(min_length=2, max_length=2)] | End | None  # one end means both


class Bounds(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    """Where every parameter has bounds, cases can be checked and generated without any code."""

    size: Annotated[
        Range, Meta(description="[min, max] of a length, a structure's nodes, or a grid's sides")
    ] = None
    item_size: Annotated[
        Range, Meta(description="[min, max] of the length of each word or row inside")
    ] = None
    values: Annotated[Range, Meta(description="[min, max] of the numbers inside")] = None
    weights: Annotated[Range, Meta(description="[min, max] of each edge's third number")] = None
    choices: Annotated[list[End], Meta(description="All that an item may be")] = []
    letters: Annotated[str, Meta(description="The characters inside, such as abc or a-z0-9")] = ""
    structure: Structure | list[Structure] = field(name="is", default=[])

    @functools.cached_property
    def structures(self) -> frozenset[str]:
        """Those that are named, and those that they imply: a square is a grid too."""
        named = [self.structure] if isinstance(self.structure, str) else self.structure
        return frozenset({*named, *(IMPLIED[name] for name in named if name in IMPLIED)})

    def has(self, structure: Structure) -> bool:
        return structure in self.structures
