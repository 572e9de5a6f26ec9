from collections import deque

MONKS, MONSTERS, BOAT = map(int, input().split())


def safe(monks, monsters):
    return monks == 0 or monks >= monsters


LOADS = [
    (a, b)
    for a in range(BOAT + 1)
    for b in range(BOAT + 1 - a)
    if a + b > 0 and safe(a, b)
]


def neighbours(monks, monsters, side):
    way, other = (-1, "R") if side == "L" else (1, "L")
    for a, b in LOADS:
        x, y = monks + way * a, monsters + way * b
        if 0 <= x <= MONKS and 0 <= y <= MONSTERS:
            if safe(x, y) and safe(MONKS - x, MONSTERS - y):
                yield x, y, other


def fewest(start, goal):
    queue = deque([(start, 0)])
    seen = {start}
    while queue:
        state, crossings = queue.popleft()
        if state == goal:
            return crossings
        for after in neighbours(*state):
            if after not in seen:
                seen.add(after)
                queue.append((after, crossings + 1))
    return -1


print(fewest((MONKS, MONSTERS, "L"), (0, 0, "R")))
