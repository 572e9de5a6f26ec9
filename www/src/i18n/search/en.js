import { grouped as n, counted as some } from "../format.js";

/**
 * What a sentence may mention. `tie` says what decided between equal priorities. `g` is a cost, and `depth` counts moves.
 * `cost` is that of the solution in hand, and `least` that of the cheapest there is. `left` is the least from `state`.
 * @typedef {{ state: string, from: string, move: string, reason: string, g: number, h: number, f: number,
 *   depth: number, cost: number, least: number, left: number, limit: number, moves: number, solutions: number, states: number, steps: number,
 *   tie: "" | "estimate" | "age" }} Facts
 */

const TIES = {
  "": "",
  estimate: " It wins a tie by its lower h.",
  age: " It wins a tie by waiting longest.",
};

const en = {
  /** @param {string[]} sentences */
  sentences: (...sentences) => sentences.join(" "),
  algorithm: "Algorithm",
  algorithms: {
    dfs: "Depth-first",
    bfs: "Breadth-first",
    bidirectional: "Bidirectional",
    iddfs: "Iterative deepening",
    ucs: "Uniform-cost",
    greedy: "Greedy best-first",
    astar: "A*",
  },
  ideas: {
    dfs: "Follow one path as far as it goes, then back up. Finds every solution.",
    bfs: "Try all states one move away, then two, then three. Finds a shortest solution.",
    bidirectional: "Go breadth-first from both ends until the two meet. Finds a shortest solution.",
    iddfs: "Search depth-first to depth 0, then 1, then 2. Finds a shortest solution in little memory.",
    ucs: "Take the state with the lowest cost so far (g). Finds a cheapest solution.",
    greedy: "Take the state that looks nearest the goal. Quick, but it may go a long way round.",
    astar: "Take the lowest f: moves made (g) plus moves estimated (h). Finds a shortest solution.",
  },
  trustingIdea: "Take the lowest f = g + h. Finds a shortest solution if h is never too high.",
  noEstimates: "This puzzle gives no estimates, so h is 0 everywhere and guides nothing.",
  givenEstimates: "h comes from your estimates. A state with none has h = 0.",
  estimate: "Estimate h",
  /** @param {string} estimate */
  hIs: (estimate) => `h counts ${estimate}.`,
  own: "Your h",
  hIsOwn: "h is yours, rounded up. A link cannot carry it.",
  overestimateIdea: "Take the lowest f = g + h. This h can be too high, so the solution may not be shortest.",

  controls: "Search controls",
  restart: "Back to the start",
  back: "Step back",
  step: "Step",
  play: "Play the search",
  pause: "Pause",
  nextSolution: "Next solution",
  end: "Run to the end",
  speed: "Steps a second",
  /** @param {number} steps */
  perSecond: (steps) => `${n(steps)}/s`,
  position: "Step of the search",
  /** @type {(step: number, total?: number) => string} */
  stepOf: (step, total) => (total ? `Step ${n(step)} of ${n(total)}` : `Step ${n(step)}`),
  working: "Working…",
  failed: "The search was interrupted.",

  kinds: {
    started: "Start",
    expanded: "Expand",
    generated: "New",
    unsafe: "Unsafe",
    repeat: "Repeat",
    improved: "Shorter",
    cutoff: "Limit",
    backtracked: "Backtrack",
    solution: "Solution",
    exhausted: "Finished",
    "not-reversible": "Cannot run",
    "out-of-steps": "Stopped",
    "out-of-memory": "Stopped",
  },
  /** @satisfies {Record<string, (facts: Facts) => string>} */
  says: {
    startPath: (f) => `The path begins as just the start, ${f.state}.`,
    startQueue: (f) => `The start, ${f.state}, goes into the queue.`,
    startBackward: (f) => `The goal, ${f.state}, goes into a second queue, to search backwards from it.`,
    startFirstRound: (f) => `Begin at ${f.state} with a depth limit of 0.`,
    startRound: (f) =>
      `No solution lies within ${some(f.limit - 1, "move")}, so begin again with a limit of ${f.limit}.`,
    expandPath: (f) => `${f.state} is not the goal, so try its moves in order.`,
    expandOldest: (f) => `Take ${f.state}, which has waited longest, and try its moves.`,
    expandForward: (f) =>
      `It is the start side’s turn, at depth ${f.depth}: take ${f.state} and try its moves.`,
    expandBackward: (f) =>
      `It is the goal side’s turn, at depth ${f.depth}: take ${f.state} and try its moves.`,
    expandNearest: (f) => `Take ${f.state}: its h = ${f.h} is the lowest in the queue.${TIES[f.tie]}`,
    expandCheapest: (f) =>
      `Take ${f.state}: its f = ${f.g} + ${f.h} = ${f.f} is the lowest in the queue.${TIES[f.tie]}`,
    expandLeastCost: (f) => `Take ${f.state}: its g = ${f.g} is the lowest in the queue.${TIES[f.tie]}`,
    joinWithCost: (f) => `${f.move}: ${f.state} is new, and joins the queue with g = ${f.g}.`,
    joinPath: (f) => `${f.move}: ${f.state} is not on the path, so go on from there.`,
    joinQueue: (f) => `${f.move}: ${f.state} is new, so it joins the back of the queue.`,
    joinByEstimate: (f) => `${f.move}: ${f.state} is new, and joins the queue with h = ${f.h}.`,
    joinByCost: (f) => `${f.move}: ${f.state} is new, and joins the queue with f = ${f.g} + ${f.h} = ${f.f}.`,
    unsafe: (f) => `${f.move}: ${f.reason}`,
    repeatOnPath: (f) => `${f.move}: ${f.state} is already on the path, so this would go in a circle.`,
    repeatSeen: (f) => `${f.move}: ${f.state} has been reached before, so skip it.`,
    repeatNoShorter: (f) => `${f.move}: ${f.state} has been reached before in no more moves, so skip it.`,
    improved: (f) => `${f.move}: this is a shorter way to ${f.state}, so its f drops to ${f.f}.`,
    improvedCost: (f) => `${f.move}: this is a cheaper way to ${f.state}, so its g drops to ${f.g}.`,
    requeued: (f) => `${f.move}: this is a shorter way to ${f.state}, so it now waits with f = ${f.f}.`,
    cutoff: (f) => `${f.state} is not the goal and lies at the limit of ${f.limit}, so go no deeper.`,
    backFromDeadEnd: (f) => `${f.state} has no moves left to try, so go back to ${f.from}.`,
    backFromGoal: (f) => `Go back from the goal to ${f.from}, to look for more solutions.`,
    backFromLimit: (f) => `Go back from the limit to ${f.from}.`,
    solvedOneMore: (f) =>
      `The path has reached the goal: solution ${n(f.solutions)}, in ${some(f.depth, "move")}.`,
    solvedByDepth: (f) =>
      `The goal, in ${some(f.depth, "move")}. Every smaller depth has been searched, so no solution is shorter.`,
    solvedByMeeting: (f) =>
      `The two searches meet at ${f.state}: ${some(f.moves, "move")} in all, and no solution is shorter.`,
    solvedGreedily: (f) =>
      `The goal, in ${some(f.depth, "move")}. Greedy search cannot tell if that is shortest.`,
    solvedByCost: (f) =>
      `The goal, in ${some(f.depth, "move")}. No waiting state has a lower f, so no solution is shorter.`,
    solvedByOverestimate: (f) =>
      `The goal, in ${some(f.depth, "move")}. A waiting state whose h is too high may lie on a shorter solution.`,
    solvedOnTrust: (f) =>
      `The goal, in ${some(f.depth, "move")}. A* stops here, trusting that h is never too high.`,
    solvedByLeastCost: (f) =>
      `The goal, in ${some(f.depth, "move")}. No waiting state has a lower g, so no solution is cheaper.`,
    solved: (f) => `The goal, in ${some(f.depth, "move")}.`,
    misled: (f) =>
      ` A* was misled: h(${f.state}) = ${n(f.h)}, but ${f.state} is only ${some(f.left, "move")} from the goal.`,
    isLeast: () => " As it happens, no solution is shorter.",
    isNotLeast: (f) => ` It is not the shortest, which takes ${some(f.least, "move")}.`,
    hasCost: (f) => ` It costs ${n(f.cost)}.`,
    allFound: (f) =>
      `Every path has been tried: ${some(f.solutions, "solution")}, the shortest in ${some(f.moves, "move")}.`,
    noPathLeft: (f) =>
      `Every path has been tried, through ${some(f.states, "state")}, and none reaches the goal: there is no solution.`,
    noStateLeft: (f) =>
      `The queue is empty. The goal is not among the ${some(f.states, "state")} that can be reached: there is no solution.`,
    noMeeting: () => "One side has run out of states without meeting the other: there is no solution.",
    notReversible: () =>
      "A search from the goal needs one goal state, and moves that can be followed backwards.",
    outOfSteps: (f) => `The limit of ${some(f.steps, "step")} was reached before the search could finish.`,
    outOfMemory: (f) =>
      `The memory limit was reached at ${some(f.states, "state")}, before the search could finish.`,
    foundSoFar: (f) =>
      f.solutions
        ? ` It found ${some(f.solutions, "solution")}; there may be more.`
        : " A solution may still exist.",
  },

  /** @param {string} [move] its label, if it has one */
  backAlong: (move) => (move ? `Back along “${move}”` : "One move back"),

  pseudocode: "Pseudocode",
  code: {
    startPath: "path ← [start]; visit(start)",
    visit: "function visit(state):",
    record: "if state is the goal: record path; return",
    eachMove: "for each move, giving next:",
    skipUnsafe: "if the move is unsafe: skip",
    skipOnPath: "if next is on the path: skip",
    push: "push next; visit(next)",
    pop: "pop next",
    allTried: "stop: every path has been tried",
    eachLimit: "for limit ← 0, 1, 2, …:",
    neverCut: "if nothing was cut off: no solution",
    stopAtGoal: "if state is the goal: stop",
    cutOff: "if depth = limit: cut off; return",
    startQueue: "queue ← [start]",
    whileQueue: "while the queue is not empty:",
    takeOldest: "state ← take the oldest",
    takeLeastCost: "state ← take the lowest g",
    takeNearest: "state ← take the lowest h",
    takeCheapest: "state ← take the lowest f = g + h",
    skipSeen: "if next was reached before: skip",
    skipNoShorter: "if next was reached in as few moves: skip",
    lower: "if next is in the queue: lower its g",
    reopen: "if next was reached: lower its g; queue it",
    enqueue: "add next to the queue",
    enqueueOtherwise: "otherwise add next to the queue",
    none: "stop: there is no solution",
    startQueues: "queues ← [start] and [goal]",
    takeTurns: "by turns, while neither is empty:",
    eachAtDepth: "for each state at this side’s depth:",
    skipSeenHere: "if this side has next: skip",
    enqueueHere: "add next to this side’s queue",
    meet: "if the other side has next: stop",
  },

  stack: "Stack, top first",
  /** @param {number} limit */
  limitedStack: (limit) => `Stack, depth limit ${n(limit)}`,
  queue: "Queue, next first",
  priorityQueue: "Priority queue",
  fromStart: "Queue from the start",
  fromGoal: "Queue from the goal",
  empty: "Empty",
  /** @param {number} count */
  more: (count) => `and ${n(count)} more`,
  counters: {
    expanded: "Expanded",
    generated: "Generated",
    unsafeMoves: "Unsafe",
    states: "States",
    repeats: "Repeats",
    frontier: "Waiting",
    solutions: "Solutions",
  },

  pictures: "Picture",
  fullScreen: "Full screen",
  leaveFullScreen: "Leave full screen",
  details: "Show the pseudocode",
  tabs: { tree: "Search tree", graph: "State graph", compare: "Compare" },
  marks: {
    current: "current",
    waiting: "waiting",
    done: "done",
    order: "order taken",
    solution: "solution",
    fromGoal: "from the goal",
    unseen: "not reached",
    shortest: "shortest paths",
    unsafe: "unsafe",
    oneWay: "one-way move",
    repeat: "seen before",
    onPath: "on the path",
    cutoff: "depth limit",
    replaced: "longer way",
    start: "start",
    goal: "goal",
    way: "way to the current state",
    unsafeMoves: "unsafe moves",
    loops: "moves back onto the path",
    repeats: "moves to a state seen before",
  },
  pickHint: "Choose a state to play from it.",
  preview: "Preview",
  noWay: "No way here is known yet",
  playFromHere: "Play from here",
  depth: "Depth",
  /** @param {number} steps */
  treeTooLarge: (steps) => `Past step ${n(steps)} the state graph stands in for the tree.`,
  /** @param {number} states */
  reachable: (states) => `${some(states, "state")} can be reached.`,
  /** @type {(states: number, moves: number) => string} */
  nearest: (states, moves) =>
    `Too large to map whole: these are the ${n(states)} states within ${some(moves, "move")} of the start.`,
  /** @param {number} states */
  beyond: (states) => `The search has reached ${n(states)} beyond them.`,
  /** @param {number} states */
  goalSideApart: (states) =>
    `The search from the goal runs outside this graph, through ${some(states, "state")}.`,
  noneIsGoal: "None of them is the goal.",
  byCheapestWay: "Each is placed by the moves in its cheapest way.",
  onlyCurrentReturns: "One-way moves back are drawn from the current state only.",

  compare: {
    caption:
      "Each algorithm runs until its first solution. Choose one to watch it. A pointed bar runs off the scale.",
    maps: "What each algorithm has reached by then",
    /** @param {number} states */
    reached: (states) => `${some(states, "state")} reached`,
    moves: "Moves",
    guaranteed: "Always shortest",
    expanded: "States expanded",
    peak: "Most waiting at once",
    cost: "Cost",
    cheapest: "cheapest",
    cheapestKey: "✓ marks the least cost.",
    ifAdmissible: "If h is never too high",
    yes: "Yes",
    no: "No",
    none: "No solution",
    stopped: "Over the limit",
  },

  withCosts: {
    ideas: {
      bfs: "Try all states one move away, then two, then three. Finds the fewest moves, whatever they cost.",
      bidirectional:
        "Go breadth-first from both ends until the two meet. Finds the fewest moves, whatever they cost.",
      iddfs: "Search depth-first to depth 0, then 1, then 2. Finds the fewest moves, whatever they cost.",
      astar: "Take the lowest f: cost so far (g) plus cost estimated (h). Finds a cheapest solution.",
    },
    trustingIdea:
      "Take the lowest f: cost so far (g) plus cost estimated (h). Finds a cheapest solution if h is never too high.",
    hIsOwn: "h is yours. A link cannot carry it.",
    overestimateIdea:
      "Take the lowest f = g + h. This h can be too high, so the solution may not be cheapest.",
    kinds: { improved: "Cheaper" },
    /** @satisfies {Record<string, (facts: Facts) => string>} */
    says: {
      repeatNoShorter: (f) => `${f.move}: ${f.state} has been reached before at no greater cost, so skip it.`,
      improved: (f) => `${f.move}: this is a cheaper way to ${f.state}, so its f drops to ${f.f}.`,
      requeued: (f) => `${f.move}: this is a cheaper way to ${f.state}, so it now waits with f = ${f.f}.`,
      solvedByDepth: (f) => `The goal, in ${some(f.depth, "move")}. No solution has fewer moves.`,
      solvedByMeeting: (f) =>
        `The two searches meet at ${f.state}: ${some(f.moves, "move")} in all, and no solution has fewer.`,
      solvedGreedily: (f) => `The goal, in ${some(f.depth, "move")}. Greedy search takes no account of cost.`,
      solvedByCost: (f) =>
        `The goal, in ${some(f.depth, "move")}. No waiting state has a lower f, so no solution is cheaper.`,
      solvedByOverestimate: (f) =>
        `The goal, in ${some(f.depth, "move")}. A waiting state whose h is too high may lie on a cheaper solution.`,
      isLeast: (f) => ` It costs ${n(f.cost)}, and this time that is the least.`,
      isNotLeast: (f) => ` It costs ${n(f.cost)}, and is not the cheapest: that costs ${n(f.least)}.`,
      misled: (f) =>
        ` A* was misled: h(${f.state}) = ${n(f.h)}, but the least cost from ${f.state} is ${n(f.left)}.`,
      allFound: (f) =>
        `Every path has been tried: ${some(f.solutions, "solution")}, the cheapest at cost ${n(f.cost)}.`,
    },
    code: { skipNoShorter: "if next was reached as cheaply: skip" },
    marks: { shortest: "cheapest paths", replaced: "costlier way" },
    depth: "Least cost",
    compare: { guaranteed: "Always cheapest" },
  },
};

/** @typedef {typeof en} Strings */

export default en;
