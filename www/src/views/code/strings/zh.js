import { grouped as n } from "../../../i18n/format.js";
import { megabytes, seconds, short } from "./figures.js";

const UNITS = { cups: "个杯子", moves: "步", passengers: "位乘客" };

/** @type {import("./en.js").Strings} */
const zh = {
  mode: "写什么",
  modes: { program: "程序", heuristic: "估价函数" },
  example: "示例",
  edited: (name) => `${name}（已修改）`,
  restore: "恢复示例",
  undoRestore: "找回我的代码",
  editor: "Python 代码。先按 Esc 再按 Tab 可离开编辑器。",
  hGets: "返回剩余步数的估计值。题目的参数在字典 puzzle 里。",
  unsaved: "浏览器没能保存你的代码，离开前请先复制。",

  test: "测试我的程序",
  runOnce: "运行一次",
  try: "检验估价函数",
  saveTests: "下载测试数据",
  stop: "停止",
  download: (bytes) => `首次运行要下载 Python（至多 ${megabytes(bytes)} MB），之后离线也能用。代码不会上传。`,
  phases: {
    preparing: () => "正在准备…",
    downloading: (done, total) => `下载 Python：${megabytes(done)} / ${megabytes(total)} MB`,
    starting: () => "正在启动 Python…",
    testing: (done, total) => `第 ${n(done + 1)} 组，共 ${n(total)} 组`,
    shrinking: () => "正在找更小的出错输入…",
    running: () => "正在运行…",
    evaluating: (done, total) => `已算 ${n(done)} / ${n(total)} 个状态`,
    comparing: () => "正在运行 A*…",
  },
  problems: {
    missing: (folder) => `本站点没有带 Python：缺少文件夹 ${folder}，或其中文件不全。其他功能不受影响。`,
    unreachable: () => "Python 下载失败。请检查网络，再按一次按钮。",
    unstartable: () => "Python 无法启动。它需要较新的浏览器和足够的内存。",
  },

  result: "结果",
  intros: {
    test: "可以修改示例，也可以粘贴自己的 Python 代码。测试会从最小的输入一直跑到最难的，共几百组，并找出让程序出错的最小输入。",
    once: "“运行一次”会把当前题目交给程序，再把它输出的解演示出来。",
    heuristic: "A* 靠估价函数 h 估计还剩几步。这里把你的 h 和当前题目每个状态的真实距离逐一对比。",
  },
  stale: "这次运行之后，代码又改过了。",
  input: "输入",
  output: "程序输出",
  errors: "标准错误",
  answer: "正确答案",
  nothing: "没有输出",
  time: (ms) => (ms < 100 ? `${Math.ceil(ms)} 毫秒` : `${seconds(ms)} 秒`),
  goToLine: (line) => `跳到第 ${line} 行`,
  fatal: "Python 本身崩溃了，多半是递归太深或内存耗尽。",
  noPackages: "这里只有 Python 标准库。",
  notPython: "这不是 Python。其他语言的程序可以用命令行测试：",
  unreadable: "代码有语法错误",

  passed: (total) => `${n(total)} 组数据全部通过`,
  otherCases: "换一批随机数据再测",
  stoppedAfter: (passed, total) => `已停止。${n(total)} 组中已通过 ${n(passed)} 组。`,
  verdicts: {
    "too-high": "答案错误：偏大",
    "too-low": "答案错误：偏小",
    solvable: "答案错误：其实有解",
    unsolvable: "答案错误：其实无解",
    "no-output": "没有输出",
    "not-a-number": "输出的不是单独一个整数",
    crashed: "运行出错",
    "timed-out": "运行超时",
    flooded: "输出超限",
  },
  failing: (passed, isFinished) =>
    `${passed ? `已通过 ${n(passed)} 组。` : ""}下面是${isFinished ? "" : "目前"}找到的最小出错输入。`,
  firstSlow: (passed, limitMs) =>
    `${passed ? `已通过 ${n(passed)} 组。` : ""}下面这组超过了 ${seconds(limitMs)} 秒。`,
  causes: {
    "at-goal": "初始局面就是目标。走第一步之前，应先判断是否已到目标。",
    "too-high": "没找到最短解。常见原因：漏了某种合法走法；用了贪心或深度优先；A* 发现更短的路时没有更新 g。",
    "too-low": "没有这么短的解。常见原因：走了不合规则的一步，比如下标 -1 绕到了另一头；或者步数少算了 1。",
    solvable: "放弃得太早。常见原因：限制了搜索深度，或漏了某种合法走法。",
    unsolvable: "应当输出 -1。要么没处理无解的情况，要么走了不合规则的一步。",
    "no-output": "主函数调用了吗？搜不到解的时候有输出吗？",
    "not-a-number":
      "评测只要一个数。input() 里不要写提示语，调试信息请输出到 sys.stderr。想检查输出的解，请用“运行一次”。",
    "timed-out":
      "常见原因：用列表（list）记录访问过的状态，每次 in 都要从头找到尾，换成集合（set）只需查一次；或者根本没有判重。",
    endless: "第一组就超时了，多半有死循环。",
    flooded: "评测只要一个数。搜索过程中是不是还有 print？",
  },
  openCase: "在画面中演示",
  slowest: "各规模下最慢的一次。",
  growth: (times, unit) =>
    `每多 1 ${UNITS[unit]}，用时约变成 ${Number(times.toPrecision(times < 2 ? 3 : 2))} 倍。`,
  sizes: {
    cups: (size) => `${size} ${UNITS.cups}`,
    moves: (size) => `${size} ${UNITS.moves}`,
    passengers: (size) => `${size} ${UNITS.passengers}`,
  },

  endings: {
    finished: (time) => `运行结束，用时 ${time}`,
    crashed: () => "运行出错",
    "timed-out": (time) => `运行了 ${time}还没结束`,
    flooded: () => "输出太多，已停止",
    stopped: (time) => `运行 ${time}后已停止`,
  },
  beyondContest: "当前题目超出了比赛的范围或规则，而输入里看不出这一点。",
  notInContest: "比赛的输入格式写不下当前题目，所以程序读到的是 JSON。",
  noAnswerFound: "输出里没有找到解，也没有找到步数。",

  own: "你的 h",
  tooLarge: (limit) => `这道题的状态超过 ${n(limit)} 个，或走法多到内存放不下。请换一道小一些的题。`,
  noH: "没有找到函数 h(state, goal)",
  badValue: (value) => `h 返回了 ${value}，应当是不小于 0 的数`,
  admissible: "可采纳",
  inadmissible: "不可采纳",
  neverOver: (states) => `在全部 ${n(states)} 个状态上都不高于真实距离，所以 A* 找到的是最短解。`,
  overestimates: (over, states) => `${n(states)} 个状态中，有 ${n(over)} 个高于真实距离。`,
  noGoal: "这道题无解，任何值都不算高估。请换一道有解的题。",
  overestimate: (value, distance) =>
    `的 h = ${short(value)}，但它${distance ? `离目标只有 ${n(distance)} 步` : "就是目标"}。`,
  consistent: "一致",
  inconsistent: "不一致",
  neverDrops: "每走一步，h 至多减少 1，所以 A* 不会重复扩展状态。",
  notZeroAtGoal: "每走一步，h 至多减少 1，但它在目标处不是 0。",
  drop: (before, after) => `的 h = ${short(before)}，走一步就降到 ${short(after)}，减少的超过了 1。`,
  showExample: "查看",
  misled: (found, fewest) => `用这个 h，A* 出错了：它找到 ${n(found)} 步的解，而最少只要 ${n(fewest)} 步。`,
  lucky: "这道题上 A* 碰巧还是找到了最短解，换一道题就未必了。",
  showMisled: "换一道会出错的题",
  raceHeadings: ["A* 使用", "步数", "扩展状态数"],
  noSolution: "无解",
  stepThrough: "演示",
  standing: (value, distance) =>
    `h = ${short(value)}，${distance === undefined ? "已无法到达目标" : `真实距离 ${n(distance)}`}`,
  plot: {
    name: "你的 h 与真实距离的对比",
    distance: "到目标的真实距离（步）",
    tooHigh: "高估区",
    under: "你的 h",
    over: "你的 h（高估）",
    truth: "真实距离",
    mean: (name) => `${name}（平均）`,
    hint: "标记越大，状态越多。点一个可查看其中的状态。",
    deadEnds: (count) => `${n(count)} 个无法到达目标的状态没有画出。`,
    cut: (top) => `大于 ${n(top)} 的值都画在顶部。`,
  },
};

export default zh;
