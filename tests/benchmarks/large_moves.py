"""How the cost of one move grows with its events, and what refusing a huge one takes.

python -m tests.benchmarks.large_moves
"""

import resource
import time

import dragonrules as dr
from tests.faults.test_large_moves import swapping
from tests.faults.test_many_hosts import against_traps


def timed(state):
    started = time.process_time()
    try:
        after = dr.apply(state, dr.Play("raid", 1))
    except dr.RulesError:
        after = None
    return time.process_time() - started, after


def main():
    for name, state in [
        ("400 traps of 16 swaps", swapping(400, 4000)),
        ("2,000 traps that peek at 2,000 eggs", against_traps([dr.Effect("peek")], 2000)),
    ]:
        seconds, after = timed(state)
        assert after is None
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{name}: refused in {seconds:.1f} s, with {peak:.0f} MB in the process so far")
    for effect in (dr.Effect("peek"), dr.Effect("break_egg", pick="all"), dr.Effect("delay")):
        (few, small), (many, large) = (timed(against_traps([effect], n)) for n in (200, 800))
        print(
            f"{effect.do} traps, four times the hosts: {many / few:.1f} times the cost, "
            f"for {len(large.log) / len(small.log):.1f} times the events ({many:.2f} s)"
        )


if __name__ == "__main__":
    main()
