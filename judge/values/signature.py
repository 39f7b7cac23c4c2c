"""What a problem asks for, in terms that every language can express.

It is one of three things: a function; a class, on which a case makes a sequence of calls; or a
round trip, in which one function turns a value into text and another turns it back.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from judge.values.bounds import Bounds, Range
from judge.values.types import NODES, SCALARS, Type, parse_type

ANY_TYPE = rf"({'|'.join(SCALARS + NODES)})(\[\]){{0,3}}"
TYPES = f"{', '.join(SCALARS + NODES)}, with [] for each level of list"
TypeName = Annotated[str, Meta(pattern=f"^{ANY_TYPE}$", description=TYPES)]
ResultName = Annotated[str, Meta(pattern=f"^(void|{ANY_TYPE})$", description=f"void, {TYPES}")]
Identifier = Annotated[str, Meta(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]
VOID, NODE = Type("void"), Type("node")


class Parameter(Bounds, frozen=True, forbid_unknown_fields=True):
    key: Identifier  # in a spec's cases
    type_name: TypeName = field(name="type")
    name: str = ""  # in code, if it differs
    node_of: Annotated[
        str, Meta(description="It is a node of that argument, given by its value")
    ] = ""
    cycle_in: Annotated[
        str, Meta(description="It is not passed: that list's tail points to this position, or -1")
    ] = ""

    @property
    def code_name(self) -> str:
        return self.name or self.key

    @property
    def type(self) -> Type:
        """As a solution declares it."""
        return parse_type(self.type_name)

    @property
    def written_type(self) -> Type:
        """As a case gives it."""
        return NODE if self.node_of else self.type


class Method(Struct, frozen=True, forbid_unknown_fields=True):
    function: Identifier
    parameters: list[Parameter] = []
    result_name: ResultName = field(name="returns", default="void")
    items: Annotated[
        Literal["", "adds", "reads", "removes"],
        Meta(description="One that reads or removes an item is called only while there is one"),
    ] = ""

    @property
    def returns(self) -> Type:
        return parse_type(self.result_name)


# A case of a class is two lists, as on LeetCode: ["LRUCache", "get"] and [[2], [1]].
CALLS = [Parameter("calls", "string[]"), Parameter("arguments", "any[][]")]


class Signature(Struct, frozen=True, forbid_unknown_fields=True):
    function: Annotated[str, Meta(pattern=r"^([A-Za-z_][A-Za-z0-9_]*)?$")] = ""
    parameters: list[Parameter] = []  # of the function or the constructor
    result_name: ResultName = field(name="returns", default="void")
    aliases: list[str] = []  # other names that mark a solution to this problem
    arrays: bool = False  # starters take arrays, not lists, where a language has both
    class_name: str = field(name="class", default="")
    methods: list[Method] = []
    round_trip: Annotated[
        list[Identifier], Meta(description="Two functions: from the value to text, and back")
    ] = []
    changes: Annotated[str, Meta(description="The answer is this argument, afterwards")] = ""
    copies: Annotated[str, Meta(description="The result has no node of this argument")] = ""
    node_of: Annotated[str, Meta(description="The result is a node of this argument")] = ""
    calls: Annotated[Range, Meta(description="[min, max] of the calls of a class's methods")] = None

    @property
    def name(self) -> str:
        """The one that marks a solution."""
        return self.round_trip[0] if self.round_trip else self.function or self.class_name

    @property
    def returns(self) -> Type:
        return parse_type(self.result_name)

    @property
    def passed(self) -> list[Parameter]:
        """The parameters that a solution declares."""
        return [parameter for parameter in self.parameters if not parameter.cycle_in]

    @property
    def inputs(self) -> list[Parameter]:
        """What a case gives, in the order of `args`."""
        return CALLS if self.methods else self.parameters

    @property
    def answer(self) -> Type:
        """The type of an answer, as it is written."""
        if self.methods:
            return parse_type("any[]")
        if self.round_trip or self.changes:
            return self.parameters[self.position(self.changes) if self.changes else 0].type
        return NODE if self.node_of else self.returns

    @property
    def halves(self) -> list[Signature]:
        """The two functions of a round trip. Each runs in a process of its own."""
        (encode, decode), [value] = self.round_trip, self.parameters
        return [
            Signature(encode, [value], "string", arrays=self.arrays),
            Signature(decode, [Parameter("data", "string")], value.type_name, arrays=self.arrays),
        ]

    def position(self, key: str) -> int:
        return [parameter.key for parameter in self.parameters].index(key)

    def fault(self) -> tuple[str, str] | None:
        """A key that does not go with the others, and why."""
        types = {parameter.key: parameter.type for parameter in self.parameters}
        if bool(self.function) + bool(self.methods) + bool(self.round_trip) != 1:
            return "function", "give one of `function`, `methods` and `round_trip`"
        if self.methods and not self.class_name.isidentifier():
            return "methods", "`methods` needs the name of a `class`"
        if len({method.function for method in self.methods}) < len(self.methods):
            return "methods", "two methods have one name"
        if self.round_trip and (len(self.round_trip), len(self.parameters)) != (2, 1):
            return "round_trip", "a round trip has two functions and one parameter"
        if self.function and (self.returns == VOID) != bool(self.changes):
            return (
                "returns",
                "give the type that it `returns`, or void and the argument it `changes`",
            )
        for key in ("changes", "copies", "node_of"):
            if getattr(self, key) and not (self.function and getattr(self, key) in types):
                return key, f"`{key}` must be the key of one of a function's parameters"
        if self.changes and types[self.changes].kind in SCALARS:
            return "changes", f"no function can change {types[self.changes].in_words()} in place"
        if self.node_of and not _is_node_of(self.returns, types[self.node_of]):
            return "node_of", "`node_of` needs a ListNode or TreeNode, and a result of that type"
        return self._fault_in_links(types)

    def _fault_in_links(self, types: dict[str, Type]) -> tuple[str, str] | None:
        for at, one in enumerate(self.parameters):
            earlier = {key: types[key] for key in list(types)[: at * bool(self.function)]}
            if one.node_of and not _is_node_of(one.type, earlier.get(one.node_of)):
                return "parameters", "`node_of` must name an earlier tree or list of the same type"
            fits = (one.type, earlier.get(one.cycle_in)) == (Type("int"), Type("ListNode"))
            if one.cycle_in and not fits:
                return "parameters", "`cycle_in` goes on an int, and must name an earlier ListNode"
        if any(one.node_of or one.cycle_in for m in self.methods for one in m.parameters):
            return "methods", "`node_of` and `cycle_in` are for a function's parameters"
        return None


def _is_node_of(node: Type, structure: Type | None) -> bool:
    return node == structure and node.kind in ("ListNode", "TreeNode")
