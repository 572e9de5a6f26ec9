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


def search(path):
    if path[-1] == (0, 0, "R"):
        print(*path, "", sep="\n")
        return
    for after in neighbours(*path[-1]):
        if after not in path:
            search(path + [after])


search([(MONKS, MONSTERS, "L")])
