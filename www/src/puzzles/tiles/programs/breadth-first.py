from collections import deque

BESIDE = [
    [b for b in range(9) if abs(a // 3 - b // 3) + abs(a % 3 - b % 3) == 1]
    for a in range(9)
]


def neighbours(board):
    for cell in BESIDE[board.index(".")]:
        tile = board[cell]
        yield board.replace(".", "#").replace(tile, ".").replace("#", tile)


def fewest(start, goal):
    queue = deque([(start, 0)])
    seen = {start}
    while queue:
        board, slides = queue.popleft()
        if board == goal:
            return slides
        for after in neighbours(board):
            if after not in seen:
                seen.add(after)
                queue.append((after, slides + 1))
    return -1


print(fewest(input().strip(), input().strip()))
