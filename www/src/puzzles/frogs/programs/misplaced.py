def h(state, goal):
    return sum(a != b and a != "*" for a, b in zip(state, goal))
