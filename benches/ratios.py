"""Runs `cargo bench` with these arguments, and prints each speed as a ratio to its group's first.

It compares the fastest sample of each benchmark, which a busy machine disturbs least.
"""

import json
import os
import pathlib
import subprocess
import sys
import tempfile

with tempfile.TemporaryDirectory() as results:
    environment = os.environ | {"CRITERION_HOME": results}
    subprocess.run(["cargo", "bench", "--quiet", *sys.argv[1:]], env=environment, stdout=subprocess.DEVNULL, check=True)
    baselines: dict[str, float] = {}
    for file in sorted(pathlib.Path(results).glob("**/new/sample.json"), key=os.path.getmtime):
        sample, about = json.loads(file.read_text()), json.loads(file.with_name("benchmark.json").read_text())
        fastest = min(time / runs for time, runs in zip(sample["times"], sample["iters"]))
        # Where the boards differ in size, the ratio is taken per square.
        each = fastest / (about["throughput"] or {"Elements": 1})["Elements"]
        ratio = baselines.setdefault(about["group_id"], each) / each
        print(f"{about['full_id']:60} {fastest / 1e3:14.3f} µs {ratio:8.2f}x")
