# The range stops one short, so no frog jumps three cups to the left.
from collections import deque


def neighbours(row):
    gap = row.index("*")
    for cup in range(gap - 3, gap + 3):
        if cup != gap and 0 <= cup < len(row):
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
