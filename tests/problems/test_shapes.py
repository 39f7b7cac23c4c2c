"""The generated dictionaries have the structure that their names promise."""

import itertools
import json
import string
from collections import Counter
from random import Random

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import solver

from judge.problem.cases import case_for
from judge.problem.catalog import load_problem
from judge.problem.code import rules_of
from judge.problem.rules import Invalid

PROBLEM = load_problem("word-ladder")
RULES = rules_of(PROBLEM.spec)
seeds = st.integers(0, 2**32).map(Random)
alphabets = st.integers(2, 26).map(lambda size: string.ascii_lowercase[:size])


def graph_of(begin, end, words):
    graph = networkx.Graph()
    graph.add_nodes_from([begin, *words])
    graph.add_edges_from(
        pair
        for pair in itertools.combinations(graph, 2)
        if sum(map(str.__ne__, *pair, strict=True)) == 1
    )
    return graph


def answer(begin, end, words):
    return networkx.shortest_path_length(graph_of(begin, end, words), begin).get(end, -1) + 1


@given(seeds, alphabets, st.sampled_from([("tiny", 1, 12), ("medium", 15, 60)]))
def test_small_cases_are_valid_and_the_references_agree_with_networkx(rng, letters, kind):
    shape, fewest, most = kind
    begin, end, words = args = RULES.generate(shape, rng, letters=letters)
    RULES.validate(args)
    assert fewest <= len(words) <= most
    assert set("".join(words)) <= set(letters)
    for reference in PROBLEM.spec.references:
        assert solver(reference.file, load_problem("word-ladder"))(begin, end, words[:]) == answer(
            *args
        )


@pytest.mark.parametrize("shape", ["cube", "islands", "bridge", "decoy", "chain", "maze", "stars"])
@given(rng=seeds, size=st.integers(1, 400), length=st.integers(1, 10), letters=alphabets)
def test_a_shape_keeps_to_its_size_or_refuses(shape, rng, size, length, letters):
    try:
        args = RULES.generate(shape, rng, size=size, length=length, letters=letters)
    except Invalid:
        return
    RULES.validate(args)
    assert len(args[2]) <= size if shape == "stars" else len(args[2]) == size


def drawn(shape, seed=1, size=300):
    return RULES.generate(shape, Random(seed), size=size, length=5)


def test_each_shape_has_its_structure():
    assert networkx.is_isomorphic(graph_of(*drawn("chain", size=60)), networkx.path_graph(61))
    islands = networkx.connected_components(graph_of(*drawn("islands")))
    assert sorted(map(len, islands)) == [150, 150]
    assert answer(*drawn("islands")) == 0
    assert answer(*drawn("cube")) == 6
    assert networkx.has_bridges(graph_of(*drawn("bridge")))
    assert answer(*drawn("decoy")) == 16
    assert max(degree for _, degree in graph_of(*drawn("stars")).degree) == 5 * 25


@pytest.mark.parametrize("seed", range(5))
def test_each_end_of_a_bridge_with_a_head_is_found_last_from_the_other(seed):
    begin, end, words = args = RULES.generate("bridge", Random(seed), size=300, length=5, head=True)
    RULES.validate(args)
    assert len(words) == 300
    graph = graph_of(*args)
    for start, goal in [(begin, end), (end, begin)]:
        assert goal in list(networkx.bfs_layers(graph, start))[-1]


def test_the_answer_on_a_bridge_cannot_be_told_from_its_size():
    assert len({answer(*drawn("bridge", seed)) for seed in range(6)}) > 2


@pytest.mark.parametrize("name", ["tiny", "medium"])
def test_random_cases_spread_over_answers_and_word_lengths(name):
    case = case_for(
        PROBLEM,
        next(case_spec for case_spec in PROBLEM.case_specs if case_spec.name == name),
        seed=1,
    )
    answers = Counter(case.expected)
    assert max(answers.values()) < len(case.expected) / 3
    assert answers.keys() >= {0, *range(3, 13)}
    assert {len(json.loads(call)[0]) for call in case.calls} >= set(range(2, 11))
