from heapq import heappop, heappush


def neighbours(board):
    gap = board.index(".")
    for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
        row, column = gap // 3 + down, gap % 3 + right
        if 0 <= row < 3 and 0 <= column < 3:
            cells, cell = list(board), 3 * row + column
            cells[gap], cells[cell] = cells[cell], "."
            yield "".join(cells)


def estimate(board, goal):
    trips = [(board.index(tile), goal.index(tile)) for tile in "12345678"]
    return sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in trips)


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


print(fewest(input(), input()))
