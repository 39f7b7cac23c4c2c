"""Every reference agrees with networkx, on a graph that shares no code with the problems."""

import itertools
import json

import networkx as nx
import pytest
from graphs import LOCK, word_graph
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from support import solver

from judge.problem.cases import case_for, generate
from judge.problem.catalog import load_problem
from judge.problem.code import rules_of
from judge.problem.model import Recipe
from judge.problem.rules import Invalid

CALLS_PER_SET = 60
FAMILY = ["code-migration", "genetic-mutation", "open-the-lock", "word-ladder", "word-ladder-ii"]
MAX_SIZE = 600


def steps(graph, start, goal):
    try:
        return nx.shortest_path_length(graph, start, goal)
    except nx.NetworkXNoPath, nx.NodeNotFound:
        return -1


def assert_right(name, args, answer):
    if name == "open-the-lock":
        assert answer == steps(nx.restricted_view(LOCK, args[0], []), "0000", args[1])
        return
    begin, end, words = args
    graph = word_graph(begin, words)
    fewest = steps(graph, begin, end)
    match name:
        case "word-ladder":
            assert answer == fewest + 1
        case "genetic-mutation":
            assert answer == fewest
        case "code-migration":
            assert len(answer) == fewest + 1
            assert not answer or (answer[0], answer[-1]) == (begin, end)
            assert not answer or nx.is_path(graph, answer)
        case _:
            ladders = nx.all_shortest_paths(graph, begin, end) if fewest > 0 else []
            assert sorted(answer) == sorted(ladders)


def assert_references_right(problem, call):
    for reference in problem.spec.references:
        solve = solver(reference.file, problem)
        assert_right(problem.name, json.loads(call), solve(*json.loads(call)))


def cut_down(case_spec):
    if not isinstance(recipe := case_spec.content, Recipe):
        return case_spec
    size = {key: MAX_SIZE for key in ("size", "depth") if recipe.parameters.get(key, 0) > MAX_SIZE}
    count = min(recipe.count, CALLS_PER_SET)
    return replace(case_spec, content=Recipe(recipe.shape, recipe.parameters | size, count))


@pytest.mark.parametrize("name", FAMILY)
def test_the_references_are_right_on_every_kind_of_case(name):
    problem = load_problem(name)
    for case_spec in problem.case_specs:
        if not problem.group_of(case_spec).open:
            case = case_for(problem, cut_down(case_spec), 3)
            for call, expected in zip(case.calls, case.expected, strict=True):
                assert_right(name, json.loads(call), expected)
                assert_references_right(problem, call)


@pytest.mark.parametrize(
    ("name", "letters", "stem"),
    [
        ("word-ladder", "abz", ""),
        ("word-ladder-ii", "abz", ""),
        ("code-migration", "09Z", ""),
        ("genetic-mutation", "ACT", "GGGGG"),
    ],
)
@given(data=st.data())
def test_the_references_are_right_on_any_small_list(name, letters, stem, data):
    word = st.text(letters, min_size=3, max_size=3).map(stem.__add__)
    begin, end = data.draw(st.lists(word, min_size=2, max_size=2, unique=True))
    words = data.draw(st.lists(word, min_size=1, max_size=20, unique=True))
    assert_references_right(load_problem(name), json.dumps([begin, end, words]))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("beside", "forks"), [("begin", 40), ("end", 40), ("both", 40)])
def test_diamonds_fork_as_often_as_promised_beside_one_ladder(seed, beside, forks):
    recipe = Recipe("diamonds", {"size": 200, "length": 5, "beside": beside})
    case = generate(load_problem("word-ladder-ii"), recipe, "diamonds", seed)
    begin, _, words = json.loads(case.calls[0])
    assert [len(cycle) for cycle in nx.cycle_basis(word_graph(begin, words))] == [4] * forks
    assert [len(ladder) for ladder in case.expected[0]] == [2 * forks + 1]


@pytest.mark.parametrize("shape", ["medium", "braid", "cube"])
def test_the_bound_on_an_answer_is_exact(shape):
    problem = load_problem("word-ladder-ii")
    case = generate(problem, Recipe(shape, {} if shape == "medium" else {"size": 20}, 30), "", 1)
    for call, ladders in zip(case.calls, case.expected, strict=True):
        rules, words = rules_of(problem.spec), sum(map(len, ladders))
        rules.settings = rules.settings | {"max_answer_words": words}
        rules.validate(json.loads(call))
        rules.settings = rules.settings | {"max_answer_words": words - 1}
        with pytest.raises(Invalid, match=f"it has {len(ladders)} shortest"):
            rules.validate(json.loads(call))


def test_shrinking_and_pictures_work_on_every_small_case():
    for problem in map(load_problem, FAMILY):
        rules = rules_of(problem.spec)
        for case_spec in problem.case_specs:
            if case_spec.group in ("examples", "edge") and not isinstance(
                case_spec.content, Recipe
            ):
                args, [expected] = (
                    json.loads(case_spec.content.calls[0]),
                    case_spec.content.expected,
                )
                assert rules.explain(args, expected).endswith(".")
                assert args not in list(rules.smaller(args))
                if picture := rules.picture(args):
                    drawn = {*itertools.chain(*picture.levels), *picture.unreached}
                    assert drawn >= {picture.goal, *picture.path, *itertools.chain(*picture.edges)}
