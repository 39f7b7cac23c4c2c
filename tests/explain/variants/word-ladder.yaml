file: solution.py
sound: |
  def ladderLength(begin, end, words):
      left, todo = set(words) - {begin}, deque([(begin, 1)])
      while todo:
          word, n = todo.popleft()
          if word == end:
              return n
          pass
          for i in range(len(word)):
              for c in ascii_lowercase:
                  new = word[:i] + c + word[i + 1:]
                  if new in left:
                      left.remove(new)
                      todo.append((new, n + 1))
      return 0
variants:
  always minus one: {"while todo:": "while False:", "return 0": "return -1"}
  always two: {"while todo:": "while False:", "return 0": "return 2"}
  differing letters plus one: {"pass": "return (sum(map(ne, begin, end)) + 1) * (end in left)"}
  depth capped by word length: {"pass": "if n > len(word): break"}
  width capped: {"pass": "todo = deque(list(todo)[:3])"}
  last position skipped: {"range(len(word))": "range(len(word) - 1)"}
  one neighbour a position: {"n + 1))": "n + 1)); break"}
  only later letters: {"if new in left": "if c > word[i] and new in left"}
  anagrams share a mark: {"left.remove(new)": "left = {w for w in left if sorted(w) != sorted(new)}"}
  drops words that hold a z: {"set(words)": "{w for w in words if 'z' not in w}"}
  replaces every like letter: {finding: replaces-by-letter, "word[:i] + c + word[i + 1:]": "word.replace(word[i], c)"}
  counts the words seen: {"return n": "return len({begin, *words}) - len(left)"}
  answer capped: {"return n": "return min(n, 6)"}
  two changes pass for one: {"pass": "if n == 1 and end in left and sum(map(ne, word, end)) == 2: return 2"}
  one more when the begin word is listed: {"return n": "return n + (begin in words)"}
  distance overwritten:
    "while todo:": "far = {begin: 1}\n    while todo:"
    "if word == end:": "n = far[word]; far[word] = -n\n        if word == end:"
    "if new in left:": "if far.get(new, 0) > 0 and i == 0 and c == 'e': far[new] = n + 1\n                if new in left:"
    "left.remove(new)": "left.remove(new); far[new] = n + 1"
  copies the set for each word: {case: cube, "pass": "left = {''.join([*w]) for w in left}"}
  sorts the queue for each candidate:
    case: cube
    "if new in left:": "todo = deque(sorted(todo, key=lambda step: step[1]))\n                if new in left:"
  reads the queue for each candidate:
    case: cube
    "if new in left:": "if not any(new == w for w, _ in todo) and new in left:"
  copies the set beside a comparison:
    case: cube
    "pass": "same = word[0] == end[0]\n        left = {''.join([*w]) for w in left}"
  spins when the queue is empty: {"while todo:": "while True:\n        if not todo: continue"}
  lists every ladder to measure one:
    finding: exhaustive-search
    case: braid
    "while todo:": "far, parents = {begin: 1}, defaultdict(list)\n    ways = lambda w: sum(map(ways, parents[w])) or 1\n    while todo:"
    "return n": "return ways(end) and n"
    "if new in left:": "if new in left or far.get(new) == n + 1:\n                    far[new] = n + 1; parents[new].append(word)\n                if new in left:"
  prints and tries every path:
    finding: exhaustive-search
    case: cube
    "deque([(begin, 1)])": "deque([([begin], 1)])"
    "word, n = todo.popleft()": "path, n = todo.popleft(); word = path[-1]"
    "if new in left:": "print(f'trying {new} after {path}')\n                if new in left and new not in path:"
    "left.remove(new)": "pass"
    "append((new,": "append((path + [new],"
  a queue of copies: {finding: visited-at-dequeue, case: cube, "pass": "left.discard(word)", "left.remove(new)": "pass"}
  a stack of words: {finding: not-shortest, "popleft": "pop", "ascii_lowercase": "ascii_lowercase[::-1]"}
  nearest word first:
    finding: not-shortest
    "word, n = todo.popleft()": "todo.remove(best := min(todo, key=lambda step: sum(map(ne, step[0], end)))); word, n = best"
  misses z going backwards:
    finding: alphabet-incomplete
    "left, todo = set(words) - {begin}": "if end not in words: return 0\n    begin, end = end, begin\n    left, todo = {*words, end} - {begin}"
    "ascii_lowercase": "ascii_lowercase[:-1]"
  no vowel in the first position: {"in ascii_lowercase": "in ascii_lowercase if i else 'bcdfghjklmnpqrstvwxyz'"}
  no z in the first position: {"in ascii_lowercase": "in ascii_lowercase[:26 if i else 25]"}
  positions change only from left to right:
    "[(begin, 1)]": "[(begin, 1, -1)]"
    "word, n = ": "word, n, last = "
    "range(len(word))": "range(last + 1, len(word))"
    "n + 1))": "n + 1, i))"
  gives up after twenty words: {"while todo:": "while todo and len(words) - len(left) < 20:"}
  prunes what strays: {"if new in left": "if new in left and sum(map(ne, new, end)) <= sum(map(ne, begin, end))"}
  last word never looked for: {"set(words) -": "set(words[:-1] + [end] * (end in words)) -"}
  rounds up to even: {"return n": "return n + n % 2"}
  answers with the depth of the whole search:
    "if word == end:\n            return n": "words.append(word)"
    "return 0": "return n * (words.count(end) > 1)"
  counts a level twice at a fork: {"n + 1))": "n + 1 + (len(todo) > 2)))"}
  minus one for long ladders: {"return n": "return n if n < 5 else -1"}
  joins the list for each candidate: {case: cube, "if new in left:": "if new in ' '.join(left):"}
---
file: solution.py
sound: |
  def ladderLength(begin, end, words):
      keys = lambda word: [word[:i] + "*" + word[i + 1:] for i in range(len(word))]
      def indexed():
          index = defaultdict(list)
          for word in words:
              for key in keys(word):
                  index[key].append(word)
          return index
      index, seen, todo, n = indexed(), {begin}, deque([begin]), 0
      while todo:
          n += 1
          for _ in range(len(todo)):
              word = todo.popleft()
              if word == end:
                  return n
              for key in keys(word):
                  for new in index[key]:
                      if new not in seen:
                          seen.add(new)
                          todo.append(new)
      return 0
variants:
  keys without a gap: {'+ "*" +': "+"}
  a letter for the gap: {'"*"': '"x"'}
  one word a bucket: {"index[key].append(word)": "index[key] = [word]"}
  a level for each word: {finding: counts-visits, "range(len(todo))": "range(1)"}
  index rebuilt for each word: {case: maze, "for key in keys(word):\n                for new": "index = indexed()\n            for key in keys(word):\n                for new"}
  queue length read again:
    finding: not-shortest
    "for _ in range(len(todo)):": "for _ in takewhile(lambda k: k < len(todo), count()):"
  keys that are sorted: {'word[:i] + "*" + word[i + 1:]': '(i, *sorted(word[:i] + word[i + 1:]))'}
  marks by the first three letters: {"if new not in seen": "if new[:3] not in seen or new == end", "seen.add(new)": "seen.add(new[:3])"}
  buckets read backwards and cut: {"in index[key]:": "in index[key][:-3:-1]:"}
  scores every word seen against the end word:
    case: cube
    "word = todo.popleft()": "word = todo.popleft()\n            nearest = min((sum(a != b for a, b in zip(w, end)) for w in seen), default=0)"
---
file: Solution.java
sound: |
  class Solution {
      public int ladderLength(String begin, String end, List<String> words) {
          Set<String> left = new HashSet<>(words);
          List<String> todo = new ArrayList<>(List.of(begin));
          for (int n = 1; !todo.isEmpty(); n++)
              for (int k = todo.size(); k > 0; k--) {
                  String word = todo.remove(0);
                  if (word.equals(end)) return n;
                  /* each */
                  for (int i = 0; i < word.length(); i++)
                      for (char c = 'a'; c <= 'z'; c++) {
                          String next = word.substring(0, i) + c + word.substring(i + 1);
                          if (left.remove(next)) todo.add(next);
                      }
              }
          return 0;
      }
  }
variants:
  java compares identities: {finding: compares-identity, "word.equals(end)": "word == end"}
  java prints and searches a list:
    finding: list-membership
    case: cube
    "Set<String> left = new HashSet<>": "List<String> left = new ArrayList<>"
    "/* each */": "for (String w : left) System.out.println(w);"
---
file: solution.cpp
sound: |
  class Solution {
  public:
      int ladderLength(string begin, string end, vector<string>& words) {
          unordered_set<string> left(words.begin(), words.end());
          deque<pair<string, int>> todo = {{begin, 1}};
          for (; !todo.empty(); todo.pop_front()) {
              auto [word, n] = todo.front();
              if (word == end) return n;
              /* each */
              for (size_t i = 0; i < word.size(); i++) {
                  string next = word;
                  for (next[i] = 'a'; next[i] <= 'z'; next[i]++)
                      if (left.erase(next)) todo.push_back({next, n + 1});
              }
          }
          return 0;
      }
  };
variants:
  c++ leaves right letters alone: {"string next = word;": "if (word[i] == end[i]) continue; string next = word;"}
  c++ prints and copies:
    case: cube
    "/* each */": "for (auto& w : left) cout << w << endl;\n unordered_set<string> kept = left; left.swap(kept);"
---
file: solution.js
sound: |
  function ladderLength(begin, end, words) {
    let left = new Set(words);
    const todo = [[begin, 1]];
    for (const [word, n] of todo) {
      if (word === end) return n;
      /* each */
      for (let i = 0; i < word.length; i++)
        for (const c of "abcdefghijklmnopqrstuvwxyz") {
          const next = word.slice(0, i) + c + word.slice(i + 1);
          if (left.delete(next)) todo.push([next, n + 1]);
        }
    }
    return 0;
  }
variants:
  javascript changes the first like letter: {finding: replaces-by-letter, "word.slice(0, i) + c + word.slice(i + 1)": "word.replace(word[i], c)"}
  javascript copies beside a short search:
    case: cube
    "if (left.delete(next))": "if (!end.includes('?') && (left = new Set(left)).delete(next))"
  javascript prints: {finding: debug-output, case: cube, "/* each */": "for (const w of left) console.log(w)"}
  javascript stops at a queue of ten: {"/* each */": "if (todo.length > 10) break;"}
---
file: solution.py
sound: |
  def ladderLength(begin, end, words):
      near = lambda word: [w for w in [*words, begin] if sum(map(ne, w, word)) == 1]
      sides = [(deque([word]), {word: 1}) for word in (begin, end)]
      while end in words and all(todo for todo, _ in sides):
          (todo, own), (_, other) = sides
          for _ in range(len(todo)):
              word = todo.popleft()
              for new in near(word):
                  if new in other:
                      return own[word] + other[new]
                  if new not in own:
                      own[new] = own[word] + 1
                      todo.append(new)
          sides.reverse()
      return 0
variants:
  the shorter queue takes one word:
    finding: meets-too-early
    "range(len(todo))": "range(1)"
    "sides.reverse()": "sides.sort(key=lambda side: len(side[0]))"
  the ends meet as a word leaves its queue:
    finding: meets-too-early
    "range(len(todo))": "range(1)"
    "if new in other:": "if word in other:"
    "other[new]": "other[word] - 1"
