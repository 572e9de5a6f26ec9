# A negative index takes the gap from the top row to the bottom one.
from collections import deque


def neighbours(board):
    gap = board.index(".")
    for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
        row, column = gap // 3 + down, gap % 3 + right
        if row < 3 and 0 <= column < 3:
            cells, cell = list(board), 3 * row + column
            cells[gap], cells[cell] = cells[cell], "."
            yield "".join(cells)


def fewest(start, goal):
    queue, seen = deque([(start, 0)]), {start}
    while queue:
        state, moves = queue.popleft()
        if state == goal:
            return moves
        for after in neighbours(state):
            if after not in seen:
                seen.add(after)
                queue.append((after, moves + 1))
    return -1


print(fewest(input(), input()))
