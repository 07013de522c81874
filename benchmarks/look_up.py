"""How soon `rulebook rules WORDS` answers, from a new process: `python benchmarks/look_up.py`."""

import os
import subprocess
import sys
import time
from statistics import median

ROUNDS = 11
QUESTIONS = (
    ["jammed guns"],
    ["can I shoot through a cloud when my plane is on fire"],
    ["imelman"],
    ["--in", "aeg-raid", "bombs"],
    ["wings.basics"],
)


def timed(*arguments: str) -> tuple[float, float]:
    """Seconds by the clock, and of CPU."""
    began, before = time.perf_counter(), os.times()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    user = after.children_user - before.children_user
    return time.perf_counter() - began, user + after.children_system - before.children_system


def report(name: str, *arguments: str) -> None:
    clock, cpu = zip(*(timed(*arguments) for _ in range(ROUNDS)), strict=True)
    print(f"{median(clock):6.2f} {max(clock):8.2f} {median(cpu):6.2f}  {name}")


def main() -> None:
    kept = "not kept" if sys.dont_write_bytecode else "kept"
    print(f"Seconds, over {ROUNDS} runs. Bytecode is {kept} between them.")
    print("Median  Slowest    CPU")
    report("Python alone", "-c", "pass")
    for question in QUESTIONS:
        report(f"rulebook rules {' '.join(question)}", "-m", "rulebook", "rules", *question)


if __name__ == "__main__":
    main()
