def h(state, goal):
    return 2 * sum(a != b and a != "*" for a, b in zip(state, goal))
