# Tests for the goal only after a move.
from collections import deque


def neighbours(row):
    gap = row.index("*")
    for cup in range(gap - 3, gap + 4):
        if cup != gap and 0 <= cup < len(row):
            cups = list(row)
            cups[gap], cups[cup] = cups[cup], "*"
            yield "".join(cups)


def fewest(start, goal):
    queue, seen = deque([(start, 0)]), {start}
    while queue:
        state, moves = queue.popleft()
        for after in neighbours(state):
            if after not in seen:
                if after == goal:
                    return moves + 1
                seen.add(after)
                queue.append((after, moves + 1))
    return -1


print(fewest(input(), input()))
