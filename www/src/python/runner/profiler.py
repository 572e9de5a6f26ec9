"""Finds the lines in which a slow program spends its time, in three parts of one run.

1. Samples cost little. But Python takes them only between its own instructions, so they miss one
   long call, such as `x in a_list`.
2. Timing every line shows which take long each time, but slows the quick ones many times over.
3. So those long lines are timed again by themselves. The rest is shared out by the samples.
"""

import ast
import os
import sys
from bisect import bisect_left
from collections import Counter
from itertools import accumulate, pairwise
from time import perf_counter
from types import CodeType

from . import system
from .failures import FILE
from .queues import Queues
from .traps import Statement, statements_by_line

SAMPLE_SECONDS = 0.002
# When each part ends, as a share of the run.
PARTS = (0.55, 0.75, 1)
# A line is long if it takes this many times what a usual one does.
LONG = 5
LEAST_SHARE = 0.1
# The frames from the innermost that may be blamed.
DEPTH = 6
monitoring, events, TOOL = sys.monitoring, sys.monitoring.events, sys.monitoring.PROFILER_ID


class Profiler:
    def __init__(self, source: str, seconds: float) -> None:
        self.by_line = statements_by_line(source)
        self.queues = Queues(list(set(self.by_line.values())))
        self.stacks, self.seconds, self.visits = Counter(), Counter(), Counter()
        self.running: Statement | None = None
        # Each step from one statement to the next, with the code in which it was seen.
        self.steps: set[tuple[Statement | None, Statement | None, CodeType]] = set()
        # In the third part: the statements and the codes whose events are still wanted.
        self.wanted: set[object] | None = None
        self.long: set[Statement] = set()
        self.sampled: dict[Statement, float] = {}
        self.since = perf_counter()
        self.ends = [self.since + share * seconds for share in PARTS]
        monitoring.use_tool_id(TOOL, "hopcross")
        monitoring.register_callback(TOOL, events.LINE, self.before_line)
        monitoring.set_events(TOOL, events.LINE)
        system.set_timer(self, SAMPLE_SECONDS, self.sample)

    def before_line(self, code: CodeType, line: int) -> object:
        """Sees what no sample can: a queue's first entry, and a list that looks empty while it is sorted."""
        statement = self.by_line.get(line)
        if code.co_filename != FILE or code.co_name == "<lambda>" or not statement:
            return monitoring.DISABLE
        if "sort" not in statement.called:
            self.queues.examine(statement, sys._getframe(1))
            return monitoring.DISABLE
        statement.examine(sys._getframe(1))

    def sample(self) -> None:
        frame, stack = sys._getframe(), []
        while frame and len(stack) < DEPTH:
            if frame.f_code.co_filename == FILE and (statement := self.by_line.get(frame.f_lineno)):
                statement.examine(frame)
                stack.append((statement, frame.f_code.co_name))
            frame = frame.f_back
        self.stacks[tuple(stack)] += 1
        if perf_counter() < self.ends[0]:
            return system.set_timer(self, SAMPLE_SECONDS, self.sample)
        monitoring.register_callback(TOOL, events.LINE, self.on_line)
        for event in (events.PY_RETURN, events.PY_YIELD):
            monitoring.register_callback(TOOL, event, self.on_return)
        monitoring.set_events(TOOL, events.LINE | events.PY_RETURN | events.PY_YIELD)
        monitoring.restart_events()

    def on_line(self, code: CodeType, line: int) -> object:
        statement = self.by_line.get(line)
        if code.co_filename != FILE or self.wanted and statement not in self.wanted:
            return monitoring.DISABLE
        visits = self.step_to(statement, code)
        # At each power of two.
        if statement and not visits & (visits - 1):
            statement.examine(sys._getframe(1))
            self.queues.examine(statement, sys._getframe(1))
        self.since = perf_counter()
        if not self.wanted and self.since > self.ends[1]:
            self.time_long_lines()

    def on_return(self, code: CodeType, *_: object) -> object:
        """The rest of the caller's line is the caller's."""
        if code.co_filename != FILE or self.wanted and code not in self.wanted:
            return monitoring.DISABLE
        caller = sys._getframe(2)
        while caller and caller.f_code.co_filename != FILE:
            caller = caller.f_back
        self.step_to(caller and self.by_line.get(caller.f_lineno), code)
        self.since = perf_counter()

    def step_to(self, statement: Statement | None, code: CodeType) -> int:
        self.seconds[self.running] += perf_counter() - self.since
        self.steps.add((self.running, statement, code))
        self.running = statement
        self.visits[statement] += 1
        return self.visits[statement]

    def blamed(self, stack: tuple[tuple[Statement, str], ...]) -> Statement | None:
        traps = [caller for (_, name), (caller, _) in pairwise(stack) if caller.causes(name)]
        innermost = stack[0][0] if stack else None
        # A function that has only just been entered stands at its `def`.
        if innermost and isinstance(innermost.node, ast.FunctionDef):
            innermost = self.by_line[innermost.node.body[0].lineno]
        return traps[-1] if traps else innermost

    def sampled_shares(self) -> dict[Statement, float]:
        """Samples fall mostly on a loop's last line, so each loop's are spread by its lines' times."""
        own, samples, seconds = Counter(), Counter(), Counter()
        for stack, count in self.stacks.items():
            own[self.blamed(stack)] += count / self.stacks.total()
        statements = {*own, *self.seconds} - {None}
        for one in statements:
            samples[one.group] += own[one]
            seconds[one.group] += self.seconds[one]
        return {
            one: samples[one.group] * self.seconds[one] / seconds[one.group] if seconds[one.group] else own[one]
            for one in statements
        }

    def time_long_lines(self) -> None:
        means = {one: self.seconds[one] / count for one, count in self.visits.items()}
        by_mean = sorted(means, key=means.get)
        passed = list(accumulate(self.visits[one] for one in by_mean))
        usual = means[by_mean[bisect_left(passed, passed[-1] / 2)]]
        self.long = {one for one, mean in means.items() if one and mean > LONG * usual}
        self.sampled, self.seconds = self.sampled_shares(), Counter()
        # A long line's time runs from its own event to the next.
        steps = [step for step in self.steps if not self.long.isdisjoint(step)]
        self.wanted = {part for _, statement, code in steps for part in (statement, code)} | self.long
        if not self.long:
            self.finish()
        system.set_timer(self, self.ends[2] - perf_counter(), self.finish)

    def finish(self) -> None:
        monitoring.set_events(TOOL, 0)
        spent = self.seconds.total() or 1
        timed = {one: self.seconds[one] / spent for one in self.long}
        missed = {one: share for one, share in timed.items() if share > self.sampled.get(one, 0)}
        rest = {one: share for one, share in self.sampled.items() if one not in missed}
        scale = (1 - sum(missed.values())) / (sum(rest.values()) or 1)
        shares = {one: share * scale for one, share in rest.items()} | missed
        lines = [
            {"line": one.node.lineno, "share": share, "trap": one.trap}
            for one, share in sorted(shares.items(), key=lambda item: -item[1])
            if share >= LEAST_SHARE
        ]
        system.send(profile={"lines": lines, "queue": self.queues.crowded()})
        os._exit(0)
