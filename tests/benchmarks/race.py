"""Decisions per CPU second in random four-player games, ours against the peers'.

    python -m tests.benchmarks.race [FOLDER WITH THE COMPILED PACKAGE]

Each engine has its own process, all on one core, and they take short rounds in turn. A ratio is
the median over the rounds, so a machine that slows down for a while slows both sides of it.
"""

import os
import platform
import subprocess
import sys
from statistics import median, quantiles

ROUNDS = 150
WARM_UP = 10
UNO, CHILD = "RLCard UnoGame, bare", "OpenSpiel crazy_eights, child()"


def start(engine, **env):
    command = [sys.executable, "-m", "tests.benchmarks.contestants", engine]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(command, **pipes, env=os.environ | env, text=True)


def one_round(worker, number):
    print(number, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def ratio(ours, theirs):
    low, middle, high = quantiles(a / b for a, b in zip(ours, theirs, strict=True))
    return f"{middle:.2f}x ({low:.2f} to {high:.2f})"


def main():
    workers = {"dragonrules, pure": start("dragonrules")}
    for compiled in sys.argv[1:]:
        workers["dragonrules, compiled"] = start("dragonrules", PYTHONPATH=compiled)
    workers |= {UNO: start("uno"), CHILD: start("child")}
    workers["OpenSpiel crazy_eights, in place"] = start("in_place")
    rounds = [[one_round(each, n) for each in workers.values()] for n in range(WARM_UP + ROUNDS)]
    for worker in workers.values():
        worker.communicate()
    rates = dict(zip(workers, zip(*rounds[WARM_UP:], strict=True), strict=True))
    print(f"Python {platform.python_version()}; medians of {ROUNDS} rounds, with their quartiles")
    print(f"{'':34}{'decisions/s':>12}  {'against RLCard':22}against child()")
    for name, own in rates.items():
        print(
            f"{name:34}{median(own):>12,.0f}  {ratio(own, rates[UNO]):22}{ratio(own, rates[CHILD])}"
        )


if __name__ == "__main__":
    main()
