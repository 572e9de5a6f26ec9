# Checks only the left bank.
from collections import deque


def safe(monks, monsters):
    return monks == 0 or monks >= monsters


def neighbours(state):
    monks, monsters, way = state
    for a in range(BOAT + 1):
        for b in range(BOAT + 1 - a):
            x, y = monks + way * a, monsters + way * b
            if a + b > 0 and safe(a, b) and 0 <= x <= MONKS and 0 <= y <= MONSTERS:
                if safe(x, y):
                    yield x, y, -way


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


MONKS, MONSTERS, BOAT = map(int, input().split())
print(fewest((MONKS, MONSTERS, -1), (0, 0, 1)))
