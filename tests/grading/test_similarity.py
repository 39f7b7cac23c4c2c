"""Similar submissions: what moves a score and what does not, and the page that staff read."""

import html
import json
import random
import re
from pathlib import Path

import pytest
from support import judge, save

from judge.grading.similarity import Work, compare, comparison, scoring
from judge.languages import SUFFIXES, language_named
from judge.problem.catalog import load_problem

ACCEPTED = Path(__file__).parents[2] / "submissions/word-ladder/accepted"
APPROACHES = ["a_star", "dijkstra", "pattern_nodes", "trie", "two_ended", "recursive_levels"]
TEXTBOOK = """
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        words = set(wordList)
        if endWord not in words:
            return 0
        queue, steps = deque([beginWord]), 1
        while queue:
            for _ in range(len(queue)):
                word = queue.popleft()
                if word == endWord:
                    return steps
                for i in range(len(word)):
                    for c in "abcdefghijklmnopqrstuvwxyz":
                        new = word[:i] + c + word[i + 1:]
                        if new in words:
                            words.remove(new)
                            queue.append(new)
            steps += 1
        return 0
"""
# A file's start, two functions, and its end. Names in capitals are the author's to choose.
PARTS = {
    "py": (
        "class Solution:\n",
        " def AA(self, BB):\n  CC = set(BB)\n  return f'{CC}!' if len(BB) > 2 else self.DD(BB)\n",
        " def DD(self, BB):\n  for CC in BB:\n   if CC % 3: BB.append(CC * 7)\n  return BB\n",
        "",
    ),
    "java": (
        "class Solution { ",
        "int AA(List<EE> BB) { int CC = BB.size(); while (CC > 2) { CC /= 5; } return DD(CC); } ",
        "class EE { long BB; } int DD(int BB) { return BB % 3 == 0 ? new EE().BB : BB * 7; } ",
        "}",
    ),
    "cpp": (
        "class Solution { public: ",
        "int AA(int BB) { vector<int> CC(BB); while (CC.size() > 2) { BB++; } return DD(BB); } ",
        "int DD(int BB) { queue<int> CC; CC.push(BB * 7); return CC.front() % 3; } ",
        "};",
    ),
    "js": (
        "",
        "var AA = function (BB) { let CC = new Set(BB); return `${CC.size}!` + DD(CC); }; ",
        "const DD = (BB) => { for (const CC of BB) { if (CC % 3) BB.add(CC * 7); } }; ",
        "",
    ),
    "ts": (
        "",
        "function AA(BB: EE): string { let CC = new Set(BB); return 'a' + DD(CC); } ",
        "function DD(BB: Set<number>) { for (const CC of BB) { BB.add(CC * 7); } } ",
        "type EE = number[];",
    ),
    "go": (
        "package main\n",
        "func AA(BB []EE) int { CC := len(BB); for CC > 2 { CC /= 5 }; return DD(CC) }\n",
        "func DD(BB int) int { CC := make([]int, BB); return CC[BB%3] * 7 }\n",
        "type EE struct { CC int }\n",
    ),
}


def accepted(stem):
    return (ACCEPTED / f"{stem}.py").read_text()


def work(path, text, *, team=(), problem="word-ladder", language=""):
    name = path.rpartition(".")[0]
    known = load_problem(problem) if problem else None
    return Work(name, f"{name}.html", team, known, path, lambda: text, language)


def works(texts):
    return [work(f"{name}.py", text) for name, text in texts.items()]


def scores(pile):
    return {(pair.a, pair.b): pair.score for pair in compare(pile).pairs}


def score(a, b, suffix="py"):
    return scores([work(f"a.{suffix}", a), work(f"b.{suffix}", b)]).get(("a", "b"), 0)


def marked(page, style):
    return html.unescape("".join(re.findall(f'<mark class="{style}">(.*?)</mark>', page)))


@pytest.mark.parametrize("suffix", PARTS)
def test_names_comments_layout_and_order_change_nothing_but_other_code_does(suffix):
    start, first, second, end = PARTS[suffix]
    original, copy = start + first + second + end, start + second + first + end
    for old, new in {"AA": "walk", "BB": "größe", "CC": "size", "DD": "go_on", "EE": "Box"}.items():
        copy = copy.replace(old, new)
    if suffix == "py":
        copy = re.sub(r"(?m)^( +)(def .*)", r'\1\2  # mine\n\n\1 """Mine."""', copy)
        copy = re.sub(r"(?m)^ +", lambda indent: "\t" * len(indent[0]), copy).replace("'", '"')
    else:
        copy = "// mine\n" + copy.replace("{ ", "{ /* mine */\r\n\t").replace("'", '"')
    same = score(original, original, suffix)
    assert score(original, copy, suffix) == same > 0.5
    assert 0 < score(original, start + first + end, suffix) < 0.7 * same


def test_two_textbook_searches_do_not_look_like_a_copy_and_an_edited_copy_does():
    edited = TEXTBOOK.replace("steps += 1", "steps = steps + 1").replace(
        "        while queue:", "        spare = [0] * 3\n        while len(queue) > 0:"
    )
    # These two differ only in how they count steps and remember words.
    assert score(TEXTBOOK, accepted("plain_bfs")) < 0.5
    assert score(TEXTBOOK, accepted("two_ended")) < 0.3
    assert score(TEXTBOOK, edited) > 0.5
    trie = accepted("trie")
    assert score(trie, re.sub(r"(?m)^( +)while ", r"\1spare = [0] * 3\n\g<0>", trie)) > 0.8


@pytest.mark.parametrize(("copies", "others"), [(2, 6), (5, 3), (8, 2)])
def test_a_ring_comes_first_in_a_small_pile(copies, others):
    texts = {f"ring{n}": f"{TEXTBOOK}\nspare = {n} + 1" for n in range(copies)}
    pairs = compare(works(texts | {stem: accepted(stem) for stem in APPROACHES[:others]})).pairs
    ring = copies * (copies - 1) // 2
    assert all(pair.a in texts and pair.b in texts for pair in pairs[:ring])
    assert pairs[ring - 1].score > 1.5 * pairs[ring].score
    assert len(pairs) == (copies + others) * (copies + others - 1) // 2


def test_what_much_of_the_pile_shares_counts_for_little():
    texts = {f"taught{n}": TEXTBOOK for n in range(20)} | {s: accepted(s) for s in APPROACHES}
    found = scores(works(texts | {"copy": accepted("trie")}))
    assert next(iter(found)) == ("copy", "trie")
    assert found["taught0", "taught1"] < 0.5

    handed_out = {stem: accepted("lazy_heap") + accepted(stem) for stem in APPROACHES}
    two = scores(works({stem: handed_out[stem] for stem in ("trie", "two_ended")}))
    assert scores(works(handed_out))["trie", "two_ended"] < two["trie", "two_ended"] / 2


@pytest.mark.parametrize("suffix", PARTS)
def test_the_starter_counts_for_nothing(suffix):
    signature = load_problem("word-ladder").signature
    starter = language_named(SUFFIXES[f".{suffix}"]).starter(signature, "Word Ladder")
    assert score(starter, starter, suffix) == 0


def test_a_group_is_never_paired_with_itself_and_counts_once():
    group = [work(f"{name}.py", TEXTBOOK, team=("a", "b", "c")) for name in "abc"]
    alone = score(TEXTBOOK, TEXTBOOK)
    assert scores([*group, work("d.py", TEXTBOOK)]) == {(name, "d"): alone for name in "abc"}


def test_files_meet_within_a_problem_and_language_even_if_broken_or_in_a_note():
    script = (ACCEPTED / "plain_bfs.js").read_text()
    pile = [
        work("a.py", TEXTBOOK),
        work("broken.py", TEXTBOOK.replace("while queue:", "while queue")),
        work("note.md", TEXTBOOK, language="python"),
        work("elsewhere.py", TEXTBOOK, problem="two-sum"),
        work("plain.js", script),
        work("typed.ts", script.replace("beginWord,", "beginWord: string,", 1)),
        work("unknown.py", TEXTBOOK, problem=None),
        work("unknown2.py", TEXTBOOK, problem=None),
        work("scan.pdf", TEXTBOOK),
    ]
    pairs = compare(pile).pairs
    assert {(pair.a, pair.b, pair.problem) for pair in pairs} == {
        ("a", "broken", "word-ladder"),
        ("a", "note", "word-ladder"),
        ("broken", "note", "word-ladder"),
        ("plain", "typed", "word-ladder"),
        ("unknown", "unknown2", ""),
    }
    assert min(pair.score for pair in pairs) > 0.7
    assert compare(pile[::-1]).pairs == pairs


def test_a_big_pile_keeps_its_closest_pairs_and_a_bounded_list_and_page(monkeypatch):
    monkeypatch.setattr(scoring, "PAIRS_SCORED", 0)
    monkeypatch.setattr(scoring, "VOTES", 200)
    monkeypatch.setattr(comparison, "MOST_PAIRS", 300)
    rng = random.Random(1)
    own = ["".join(f"x = y * {rng.randrange(999)}\n" for _ in range(12)) for _ in range(120)]
    texts = {f"p{n:03}": TEXTBOOK + text for n, text in enumerate(own)}
    planted = {(f"p{n:03}", f"q{n:03}") for n in (0, 57, 119)}
    found = compare(works(texts | {copy: texts[name] + "z = 1 + 2" for name, copy in planted}))
    assert {(pair.a, pair.b) for pair in found.pairs[:3]} == planted
    assert len(found.pairs) == 300
    assert len(found.page("pile")) < 400_000


def test_no_file_stops_the_others_from_being_compared(monkeypatch):
    monkeypatch.setattr(comparison, "SECONDS", 0.3)
    noise = "".join(random.Random(1).choices("(){}[]<>\"'`\\\0\ud800é \n#/*x1", k=2000))
    pile = [
        *works({"a": TEXTBOOK, "b": TEXTBOOK, "empty": "", "deep": "x = " + "1 + " * 3000 + "1"}),
        *(work(f"noise-{suffix}.{suffix}", noise) for suffix in PARTS),
        work("endless.cpp", "a<" * 5_000_000),
        Work("lost", "lost.html", (), None, "lost.py", Path("/no/such/file").read_text),
    ]
    found = compare(pile)
    assert (found.pairs[0].a, found.pairs[0].b) == ("a", "b")
    not_compared = found.page("pile").partition("Not compared")[2].partition("</section>")[0]
    assert "endless.cpp: reading it takes more than" in not_compared
    assert "lost.py" in not_compared


def test_the_page_marks_what_is_shared_and_keeps_text_as_text():
    copy = TEXTBOOK.replace("words", "bag") + "print(7 ** 9)  # </li><script>\u202e\n"
    page = compare([work("a.py", TEXTBOOK), work("<i>b #1.py", copy)]).page("<i>pile")
    unusual = marked(page, "unusual")
    assert "words.remove(new)" in unusual and "bag.remove(new)" in unusual
    assert "7 ** 9" in page and "7 ** 9" not in unusual
    assert "ladderLength" in marked(page, "common") and "ladderLength" not in unusual
    assert 'href="reports/%3Ci%3Eb%20%231.html"' in page
    assert not re.search("<script|<i>|\u202e|plagiar|cheat", page)
    assert 'id="private"' in page and "not the chance that anyone copied" in page
    assert "No pair to show" in compare([]).page("empty")


def test_a_long_file_shows_its_shared_part():
    padding = "".join(f"del a[{n}]\n" for n in range(600))
    page = compare(works({"a": TEXTBOOK, "b": padding + TEXTBOOK})).page("pile")
    assert marked(page, "unusual").count("words.remove(new)") == 2
    assert "too long to show whole" in page and "del a[599]" not in page


def test_a_ring_leaves_room_on_the_page_for_other_pairs():
    texts = {f"ring{n}": accepted("trie") for n in range(16)}
    texts |= {f"other{n}": f"x = y * {n}" for n in range(30)}
    texts |= {"a": TEXTBOOK, "b": TEXTBOOK + accepted("dijkstra")}
    found = compare(works(texts))
    rank = [(pair.a, pair.b) for pair in found.pairs].index(("a", "b")) + 1
    assert rank > 100
    assert f'id="pair-{rank}"' in found.page("pile")


def test_grading_compares_files_that_solve_nothing_and_tells_no_candidate(tmp_path):
    (pile := tmp_path / "pile").mkdir()
    unfinished = accepted("trie") + "def ("
    for name, text in {"ada": unfinished, "bob": "# mine\n" + unfinished, "cy": "x = ("}.items():
        save(pile, text, f"{name}.py")
    done = judge(
        "grade", "pile", "--problem=word-ladder", "--group=examples", "--out=out", cwd=tmp_path
    )
    assert done.returncode == 0, done.stderr
    out = tmp_path / "out/grades/pile"
    first, *_ = json.loads((out / "staff/results.json").read_text())["similar"]
    assert first == {"a": "ada", "b": "bob", "score": 1, "problem": "word-ladder"}
    links = re.findall(r'href="([^"#:]+)"', (out / "staff/similar.private.html").read_text())
    assert links and all((out / "staff" / link).exists() for link in links)
    pages = [page.read_text() for page in (out / "candidates").iterdir()]
    assert len(pages) == 3 and not any("similar" in page.lower() for page in pages)
