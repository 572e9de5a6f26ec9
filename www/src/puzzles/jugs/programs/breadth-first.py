import json
from collections import deque

puzzle = json.loads(input())
SIZES, GOAL = puzzle["sizes"], puzzle["goal"]


def is_goal(jugs):
    if isinstance(GOAL, int):
        return GOAL in jugs
    return all(want in (None, have) for have, want in zip(jugs, GOAL))


def neighbours(jugs):
    for a in range(len(jugs)):
        for b in range(len(jugs)):
            after = list(jugs)
            amount = min(jugs[a], SIZES[b] - jugs[b])
            after[a] -= amount
            after[b] += amount
            yield tuple(after)
        if puzzle["tap"]:
            for amount in (0, SIZES[a]):
                yield jugs[:a] + (amount,) + jugs[a + 1 :]


def shortest(start):
    queue = deque([[start]])
    seen = {start}
    while queue:
        path = queue.popleft()
        if is_goal(path[-1]):
            return path
        for after in neighbours(path[-1]):
            if after not in seen:
                seen.add(after)
                queue.append(path + [after])
    return [-1]


print(*shortest(tuple(puzzle["start"])), sep="\n")
