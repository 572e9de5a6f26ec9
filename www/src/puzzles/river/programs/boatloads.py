def h(state, goal):
    monks, monsters, side = state
    return (monks + monsters) / puzzle["boat"]
