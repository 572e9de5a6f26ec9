from heapq import heappop, heappush


def safe(monks, monsters):
    return monks == 0 or monks >= monsters


def neighbours(state):
    monks, monsters, way = state
    for a in range(BOAT + 1):
        for b in range(BOAT + 1 - a):
            x, y = monks + way * a, monsters + way * b
            if a + b > 0 and safe(a, b) and 0 <= x <= MONKS and 0 <= y <= MONSTERS:
                if safe(x, y) and safe(MONKS - x, MONSTERS - y):
                    yield x, y, -way


def estimate(state, goal):
    left, must_return = state[0] + state[1], state[2] == 1
    if left == 0:
        return 0
    round_trips = -(-max(0, left + must_return - BOAT) // max(1, BOAT - 1))
    return must_return + 2 * round_trips + 1


def fewest(start, goal):
    queue, best = [(0, 0, start, 0)], {start: 0}
    while queue:
        _, _, state, moves = heappop(queue)
        if state == goal:
            return moves
        for after in neighbours(state):
            if after not in best or moves + 1 < best[after]:
                best[after] = moves + 1
                left = estimate(after, goal)
                heappush(queue, (moves + 1 + left, left, after, moves + 1))
    return -1


MONKS, MONSTERS, BOAT = map(int, input().split())
print(fewest((MONKS, MONSTERS, -1), (0, 0, 1)))
