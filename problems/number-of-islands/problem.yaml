title: Number of Islands
leetcode: 200
difficulty: medium
topics: [grids, dfs, union-find]
tracks: {search: 6, blind-75: 42}
statement: |
  Each cell of a grid is the character "1" (land) or "0" (water). Land cells that share a side
  belong to the same island, and all that lies outside the grid is water. Return the number of
  islands.

  The grid has 1 to 300 rows and 1 to 300 columns.

signature:
  function: numIslands
  parameters:
    - {key: grid, type: "char[][]", is: grid, size: [1, 300], letters: "01"}
  returns: int
  arrays: true

rules: ../shared/grid_islands.py
references:
  - {name: Flood fill, file: reference.py, complexity: O(R × C) time and space}
  - {name: Recursive DFS with a visited set, file: slow.py, complexity: O(R × C) time and space, slow: true}
brute_force: brute_force.py
limits: {time_factor: 3}  # at 5, C++ has time to scan the grid again for each island

hints:
  - You come upon a land cell. What must you know to say whether it is part of a new island?
  - When you find a new island, visit all of it at once, so that none of its cells can be counted later.
  - Scan the grid. At each land cell that is not marked, add one, and mark all the land that you can walk to from there.
follow_ups:
  - Land is added one cell at a time, and you must give the count after each. What would you use?
  - The grid is too big for memory, and arrives row by row. What must you keep of the earlier rows?

mistake_texts: ../shared/grid_mistakes.yaml
mistakes:
  revisits-cells: {slow_files: [mistakes/marks_late.py]}
  joins-corners:
    title: Joins land that touches at a corner
    message: Land cells that meet only at a corner are counted as one island.
    hint: How many neighbours does a cell have in this problem?
    files: [mistakes/joins_corners.py]
  right-and-down-only:
    title: Counts one island several times
    message: The answer is the number of land cells with no land above them or to their left, as when an island is followed only right and down.
    hint: From the top of one arm of a U, how do you get to the top of the other?
    files: [mistakes/right_and_down_only.py]
  wraps-round:
    title: Wraps round the edge of the grid
    message: Land in the first row or column is joined to land in the last, as when an index of -1 is let through.
    hint: What does your code do with the neighbour above row 0, or left of column 0?
    files: [mistakes/wraps_round.py]

groups:
  examples: {weight: 5, hidden: false}
  edge: {weight: 25}
  scale: {skip: true}
  large: {weight: 30, big: true, about: Grids of up to 300 by 300}
cases:
  - {group: examples, name: three-islands, grid: [[1, 1, 0, 1], [0, 1, 0, 0], [0, 0, 1, 1]], expected: 3}
  - {group: examples, name: ring, grid: [[1, 1, 1], [1, 0, 1], [1, 1, 1]], expected: 1}
  - {group: edge, name: only-water, grid: [[0]], about: The character 0 is not the number 0.}
  - {group: edge, name: letter-u, grid: [[1, 0, 1], [1, 1, 1]], about: The two arms meet only in the last row.}
  - {group: edge, name: turns-left, grid: [[0, 1], [1, 1]], about: An island can reach to the left of its first cell.}
  - {group: edge, name: one-row, grid: [[1, 0, 1]], about: Column -1 is not the last column.}
  - {group: edge, name: one-column, grid: [[1], [0], [1], [1]], about: Rows and columns have separate bounds.}
  - {group: random, name: random-ragged, generate: {shape: archipelago, size: 576, count: 60}, about: "Ragged islands, with rows and columns of two digits."}
  - {group: large, name: one-continent, generate: {shape: bounds, size: 90000, layout: corner-2}, about: One island fills nearly the whole grid.}
  - {group: large, name: chessboard, generate: {shape: bounds, size: 90000, layout: checkered}, about: "There are 45,000 islands."}
  - {group: large, name: coil, generate: {shape: coil, size: 90000}, about: One thin island winds to the middle.}
  - {group: large, name: archipelago, generate: {shape: archipelago, size: 90000}, about: Ragged islands of every size.}

equivalent_mutants: {}
