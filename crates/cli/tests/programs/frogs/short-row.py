# Checks only the nearer end of the row, which fails when the row is short.
from collections import deque


def neighbours(row):
    gap = row.index("*")
    last = min(gap + 3, len(row) - 1) if gap >= 3 else gap + 3
    for cup in range(max(gap - 3, 0), last + 1):
        if cup != gap:
            cups = list(row)
            cups[gap], cups[cup] = cups[cup], "*"
            yield "".join(cups)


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
