"""Runs the program in the first argument once for each line, without starting Python again.

A line is the program's input as JSON. The reply is its output as JSON, or null if it crashed.
"""

import io
import json
import sys

program = compile(sys.argv[1], "program", "exec")
for line in sys.__stdin__:
    sys.stdin, sys.stdout = io.StringIO(json.loads(line)), io.StringIO()
    try:
        exec(program, {})
        output = sys.stdout.getvalue()
    except Exception:
        output = None
    print(json.dumps(output), file=sys.__stdout__, flush=True)
