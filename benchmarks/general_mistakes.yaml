# Wrong attempts for general_mistakes.py, model-written and model-labelled.
# One without a `mistake` has some other fault, and must get no general name.

sinks after the calls.py:
  problem: number-of-islands
  mistake: no-visited-set
  code: |
    def numIslands(grid):
        def flood(r, c):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == "1":
                for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                    flood(r + dr, c + dc)
                grid[r][c] = "0"
        total = 0
        for r in range(len(grid)):
            for c in range(len(grid[0])):
                if grid[r][c] == "1":
                    total += 1
                    flood(r, c)
        return total

walks back along each edge.js:
  problem: number-of-connected-components-in-an-undirected-graph
  mistake: no-visited-set
  code: |
    var countComponents = function (n, edges) {
      const next = Array.from({ length: n }, () => []);
      for (const [a, b] of edges) { next[a].push(b); next[b].push(a); }
      const done = new Set();
      let count = 0;
      for (let start = 0; start < n; start++) {
        if (done.has(start)) continue;
        count++;
        const stack = [start];
        while (stack.length) {
          const node = stack.pop();
          done.add(node);
          for (const other of next[node]) stack.push(other);
        }
      }
      return count;
    };

never marks a cell.java:
  problem: shortest-path-in-binary-matrix
  mistake: no-visited-set
  code: |
    class Solution {
        public int shortestPathBinaryMatrix(int[][] grid) {
            int n = grid.length;
            if (grid[0][0] == 1) return -1;
            Queue<int[]> queue = new ArrayDeque<>();
            queue.add(new int[] {0, 0, 1});
            while (!queue.isEmpty()) {
                int[] at = queue.poll();
                if (at[0] == n - 1 && at[1] == n - 1) return at[2];
                for (int r = at[0] - 1; r <= at[0] + 1; r++)
                    for (int c = at[1] - 1; c <= at[1] + 1; c++)
                        if (r >= 0 && c >= 0 && r < n && c < n && grid[r][c] == 0 && (r != at[0] || c != at[1]))
                            queue.add(new int[] {r, c, at[2] + 1});
            }
            return -1;
        }
    }

marks a cell as it leaves.cpp:
  problem: shortest-path-in-binary-matrix
  mistake: repeated-expansion
  code: |
    class Solution {
    public:
        int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
            int n = grid.size();
            if (grid[0][0]) return -1;
            queue<array<int, 3>> todo;
            todo.push({0, 0, 1});
            while (!todo.empty()) {
                auto [r, c, steps] = todo.front();
                todo.pop();
                grid[r][c] = 1;
                if (r == n - 1 && c == n - 1) return steps;
                for (int y = r - 1; y <= r + 1; y++)
                    for (int x = c - 1; x <= c + 1; x++)
                        if (y >= 0 && x >= 0 && y < n && x < n && !grid[y][x]) todo.push({y, x, steps + 1});
            }
            return -1;
        }
    };

marks a position as it leaves.py:
  problem: word-break
  mistake: repeated-expansion
  code: |
    def wordBreak(s, wordDict):
        queue, seen = deque([0]), set()
        while queue:
            start = queue.popleft()
            seen.add(start)
            if start == len(s):
                return True
            for word in wordDict:
                if s.startswith(word, start) and start + len(word) not in seen:
                    queue.append(start + len(word))
        return False

counts every path.go:
  problem: unique-paths
  mistake: no-memo
  code: |
    func uniquePaths(m int, n int) int {
        if m == 1 || n == 1 {
            return 1
        }
        return uniquePaths(m-1, n) + uniquePaths(m, n-1)
    }

tries every decoding.ts:
  problem: decode-ways
  mistake: no-memo
  code: |
    function numDecodings(s: string): number {
      const from = (i: number): number => {
        if (i === s.length) return 1;
        if (s[i] === "0") return 0;
        const two = i + 1 < s.length && Number(s.slice(i, i + 2)) <= 26 ? from(i + 2) : 0;
        return from(i + 1) + two;
      };
      return from(0);
    }

forgets to store.java:
  problem: longest-common-subsequence
  mistake: no-memo
  code: |
    class Solution {
        public int longestCommonSubsequence(String a, String b) {
            return best(a, b, 0, 0, new Integer[a.length()][b.length()]);
        }
        int best(String a, String b, int i, int j, Integer[][] memo) {
            if (i == a.length() || j == b.length()) return 0;
            if (memo[i][j] != null) return memo[i][j];
            if (a.charAt(i) == b.charAt(j)) return 1 + best(a, b, i + 1, j + 1, memo);
            return Math.max(best(a, b, i + 1, j, memo), best(a, b, i, j + 1, memo));
        }
    }

a memo that drops false.py:
  problem: jump-game
  mistake: no-memo
  code: |
    def canJump(nums):
        memo = {}
        def reaches(at):
            if at >= len(nums) - 1:
                return True
            if memo.get(at):
                return memo[at]
            memo[at] = any(reaches(at + step) for step in range(nums[at], 0, -1))
            return memo[at]
        return reaches(0)

robs both ways.cpp:
  problem: house-robber
  mistake: no-memo
  code: |
    class Solution {
        int from(vector<int>& nums, int at) {
            if (at >= (int)nums.size()) return 0;
            return max(from(nums, at + 1), nums[at] + from(nums, at + 2));
        }
    public:
        int rob(vector<int>& nums) { return from(nums, 0); }
    };

assigns the turned matrix.py:
  problem: rotate-image
  mistake: not-in-place
  code: |
    class Solution:
        def rotate(self, matrix):
            matrix = [list(row) for row in zip(*matrix[::-1])]

returns a new matrix.js:
  problem: set-matrix-zeroes
  mistake: not-in-place
  code: |
    var setZeroes = function (matrix) {
      const rows = matrix.map((row) => row.includes(0));
      const columns = matrix[0].map((_, c) => matrix.some((row) => row[c] === 0));
      return matrix.map((row, r) => row.map((cell, c) => (rows[r] || columns[c] ? 0 : cell)));
    };

takes the matrix by value.cpp:
  problem: rotate-image
  mistake: not-in-place
  code: |
    class Solution {
    public:
        void rotate(vector<vector<int>> matrix) {
            reverse(matrix.begin(), matrix.end());
            for (size_t r = 0; r < matrix.size(); r++)
                for (size_t c = 0; c < r; c++) swap(matrix[r][c], matrix[c][r]);
        }
    };

compares keys with ==.java:
  problem: valid-anagram
  mistake: compares-identity
  code: |
    class Solution {
        public boolean isAnagram(String s, String t) {
            char[] a = s.toCharArray(), b = t.toCharArray();
            Arrays.sort(a);
            Arrays.sort(b);
            String left = new String(a), right = new String(b);
            return left == right;
        }
    }

compares arrays with ===.ts:
  problem: valid-anagram
  mistake: compares-identity
  code: |
    function isAnagram(s: string, t: string): boolean {
      const a = [...s].sort(), b = [...t].sort();
      return a === b;
    }

compares values with is.py:
  problem: same-tree
  mistake: compares-identity
  code: |
    def isSameTree(p, q):
        if not p or not q:
            return not p and not q
        return p.val is q.val and isSameTree(p.left, q.left) and isSameTree(p.right, q.right)

adds one to the greatest int.java:
  problem: coin-change
  mistake: overflow
  code: |
    class Solution {
        public int coinChange(int[] coins, int amount) {
            int[] fewest = new int[amount + 1];
            Arrays.fill(fewest, Integer.MAX_VALUE);
            fewest[0] = 0;
            for (int owed = 1; owed <= amount; owed++)
                for (int coin : coins)
                    if (coin <= owed) fewest[owed] = Math.min(fewest[owed], fewest[owed - coin] + 1);
            return fewest[amount] == Integer.MAX_VALUE ? -1 : fewest[amount];
        }
    }

multiplies in an int.cpp:
  problem: unique-paths
  mistake: overflow
  code: |
    class Solution {
    public:
        int uniquePaths(int m, int n) {
            int ways = 1;
            for (int k = 1; k < m; k++) ways = ways * (n - 1 + k) / k;
            return ways;
        }
    };

compares a cell with a number.py:
  problem: number-of-islands
  mistake: digit-as-number
  code: |
    def numIslands(grid):
        land = {(r, c) for r in range(len(grid)) for c in range(len(grid[0])) if grid[r][c] == 1}
        count = 0
        while land:
            count, stack = count + 1, [land.pop()]
            while stack:
                r, c = stack.pop()
                near = land & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
                land -= near
                stack += near
        return count

compares a byte with a number.go:
  problem: number-of-islands
  mistake: digit-as-number
  code: |
    func numIslands(grid [][]byte) int {
        var sink func(r, c int)
        sink = func(r, c int) {
            if r < 0 || c < 0 || r >= len(grid) || c >= len(grid[0]) || grid[r][c] != 1 {
                return
            }
            grid[r][c] = 0
            sink(r+1, c); sink(r-1, c); sink(r, c+1); sink(r, c-1)
        }
        count := 0
        for r := range grid {
            for c := range grid[r] {
                if grid[r][c] == 1 {
                    count++
                    sink(r, c)
                }
            }
        }
        return count
    }

asks an array whether it has.js:
  problem: word-break
  mistake: list-as-set
  code: |
    var wordBreak = function (s, wordDict) {
      const ends = [true];
      for (let end = 1; end <= s.length; end++)
        for (let start = 0; start < end; start++)
          if (ends[start] && wordDict.has(s.slice(start, end))) ends[end] = true;
      return Boolean(ends[s.length]);
    };

returns the values of a dict.py:
  problem: group-anagrams
  mistake: wrong-type
  code: |
    def groupAnagrams(strs):
        groups = defaultdict(set)
        for word in strs:
            groups["".join(sorted(word))].add(word)
        return groups

returns a count as text.js:
  problem: number-of-1-bits
  mistake: wrong-type
  code: |
    var hammingWeight = function (n) {
      return n.toString(2).split("").filter((bit) => bit === "1").length.toFixed();
    };

prints the answer.py:
  problem: maximum-subarray
  mistake: wrong-type
  code: |
    def maxSubArray(nums):
        best = here = nums[0]
        for number in nums[1:]:
            here = max(number, here + number)
            best = max(best, here)
        print(best)

keeps the best in a global.go:
  problem: maximum-depth-of-binary-tree
  mistake: state-between-calls
  code: |
    var deepest int
    func walk(node *TreeNode, depth int) {
        if node == nil {
            return
        }
        deepest = max(deepest, depth)
        walk(node.Left, depth+1)
        walk(node.Right, depth+1)
    }
    func maxDepth(root *TreeNode) int {
        walk(root, 1)
        return deepest
    }

keeps a static set.java:
  problem: contains-duplicate
  mistake: state-between-calls
  code: |
    class Solution {
        static Set<Integer> seen = new HashSet<>();
        public boolean containsDuplicate(int[] nums) {
            for (int number : nums) if (!seen.add(number)) return true;
            return false;
        }
    }

logs its table.js:
  problem: two-sum
  mistake: debug-output
  code: |
    var twoSum = function (nums, target) {
      const places = new Map();
      for (let at = 0; at < nums.length; at++) {
        console.log(JSON.stringify([...places]));
        if (places.has(target - nums[at])) return [places.get(target - nums[at]), at];
        places.set(nums[at], at);
      }
    };

lacks a base case.py:
  problem: coin-change
  code: |
    def coinChange(coins, amount):
        @cache
        def fewest(owed):
            if owed == 0:
                return 0
            return min(fewest(owed - coin) for coin in coins) + 1
        return fewest(amount)

never moves its low end.java:
  problem: search-in-rotated-sorted-array
  code: |
    class Solution {
        public int search(int[] nums, int target) {
            int low = 0, high = nums.length - 1;
            while (low < high) {
                int middle = (low + high) / 2;
                if (nums[middle] == target) return middle;
                boolean left = nums[low] <= nums[middle]
                    ? nums[low] <= target && target < nums[middle]
                    : !(nums[middle] < target && target <= nums[high]);
                if (left) high = middle; else low = middle;
            }
            return nums[low] == target ? low : -1;
        }
    }

tries all pairs.go:
  problem: container-with-most-water
  code: |
    func maxArea(height []int) (best int) {
        for a := range height {
            for b := a + 1; b < len(height); b++ {
                best = max(best, (b-a)*min(height[a], height[b]))
            }
        }
        return
    }

never advances in the list.js:
  problem: reverse-linked-list
  code: |
    var reverseList = function (head) {
      let before = null;
      while (head) {
        head.next = before;
        before = head;
      }
      return before;
    };

turns the wrong way.ts:
  problem: rotate-image
  code: |
    function rotate(matrix: number[][]): void {
      for (let r = 0; r < matrix.length; r++)
        for (let c = 0; c < r; c++) [matrix[r][c], matrix[c][r]] = [matrix[c][r], matrix[r][c]];
      matrix.reverse();
    }

starts from zero.cpp:
  problem: maximum-product-subarray
  code: |
    class Solution {
    public:
        int maxProduct(vector<int>& nums) {
            int best = 0, high = 1, low = 1;
            for (int number : nums) {
                if (number < 0) swap(high, low);
                high = max(number, high * number);
                low = min(number, low * number);
                best = max(best, high);
            }
            return best;
        }
    };

never unmarks a cell.py:
  problem: word-search
  code: |
    def exist(board, word):
        used = set()
        def spells(r, c, at):
            if at == len(word):
                return True
            if not (0 <= r < len(board) and 0 <= c < len(board[0])) or (r, c) in used or board[r][c] != word[at]:
                return False
            used.add((r, c))
            return any(spells(r + y, c + x, at + 1) for y, x in ((0, 1), (1, 0), (0, -1), (-1, 0)))
        return any(spells(r, c, 0) for r in range(len(board)) for c in range(len(board[0])))

runs off the grid.java:
  problem: number-of-islands
  code: |
    class Solution {
        void sink(char[][] grid, int r, int c) {
            if (r < 0 || c < 0 || r > grid.length || c > grid[0].length || grid[r][c] != '1') return;
            grid[r][c] = '0';
            sink(grid, r + 1, c); sink(grid, r - 1, c); sink(grid, r, c + 1); sink(grid, r, c - 1);
        }
        public int numIslands(char[][] grid) {
            int count = 0;
            for (int r = 0; r < grid.length; r++)
                for (int c = 0; c < grid[0].length; c++)
                    if (grid[r][c] == '1') { count++; sink(grid, r, c); }
            return count;
        }
    }

recurses on the same node.py:
  problem: invert-binary-tree
  code: |
    def invertTree(root):
        if root:
            root.left, root.right = invertTree(root.right), invertTree(root)
        return root

sorts numbers as text.js:
  problem: missing-number
  code: |
    var missingNumber = function (nums) {
      const at = nums.sort().findIndex((number, place) => number !== place);
      return at < 0 ? nums.length : at;
    };

searches the list each time.py:
  problem: longest-consecutive-sequence
  code: |
    def longestConsecutive(nums):
        best = 0
        for number in nums:
            if number - 1 not in nums:
                end = number
                while end + 1 in nums:
                    end += 1
                best = max(best, end - number + 1)
        return best

pops an empty stack.cpp:
  problem: valid-parentheses
  code: |
    class Solution {
    public:
        bool isValid(string s) {
            vector<char> open;
            for (char c : s) {
                if (c == '(' || c == '[' || c == '{') { open.push_back(c); continue; }
                if (abs(open.back() - c) > 2) return false;
                open.pop_back();
            }
            return open.empty();
        }
    };
