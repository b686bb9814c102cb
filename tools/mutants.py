"""Mutation testing of one part, in a scratch copy: `python tools/mutants.py ccw [SAMPLE]`.

The part is a ruleset, `dice` or `tables`. It needs `pip install mutmut`. Only logic is mutated, not
the wording of verdicts and errors; and only tests with expected values count, not the random ones.
"""

import ast
import json
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
WORDING = ("referee.note(", "referee.now(", "referee.warn(", "referee.assume(", "raise ")
CORE_TESTS = [
    "tests/core/test_dice.py",
    "tests/core/test_chart_files.py",
    "tests/core/test_tables.py",
]
CORE_TESTS += ["tests/core/test_asking.py", "tests/ccw/test_rules.py"]
SETTINGS = """
[tool.pytest.ini_options]
addopts = ["--import-mode=importlib"]

[tool.mutmut]
source_paths = ["src"]
only_mutate = ["src/{package}/*"]
also_copy = ["examples", "docs", "README.md", "benchmarks"]
pytest_add_cli_args_test_selection = {tests}
pytest_add_cli_args = ["-k", "not contract and not random and not silent_pipe and not script"]
disable_mutation_types = ["string", "argument", "lambda"]
do_not_mutate_patterns = ["# wording$"]
process_isolation = "forkserver"
track_dependencies = false
use_git_change_detection = false
timeout_multiplier = 4.0
"""


def mark_wording(path):
    source = path.read_text(encoding="utf-8")
    lines = source.splitlines()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Expr | ast.Raise) and ast.unparse(node).startswith(WORDING):
            for number in range(node.lineno - 1, node.end_lineno):
                lines[number] += "  # wording"
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def prepare(scratch, part):
    core = part in ("dice", "tables")
    package = f"chinawar/{part}" if core else f"chinawar_{part}"
    for folder in ("src", "tests", "examples", "docs", "benchmarks"):
        shutil.copytree(ROOT / folder, scratch / folder)
    shutil.copytree(ROOT / "rulesets", scratch / "src", dirs_exist_ok=True)
    shutil.copy(ROOT / "README.md", scratch)
    for path in (scratch / "src" / package).rglob("*.py"):
        mark_wording(path)
    tests = json.dumps(CORE_TESTS if core else [f"tests/{part}"])
    (scratch / "pyproject.toml").write_text(SETTINGS.format(package=package, tests=tests))


def results(scratch):
    """Each mutant's exit status: 0 if it survived, 33 if no test reached it, None if untried."""
    files = (json.loads(path.read_text()) for path in (scratch / "mutants").rglob("*.meta"))
    return {name: status for file in files for name, status in file["exit_code_by_key"].items()}


def main(part, sample=None):
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)

        def mutmut(*words):
            command = [sys.executable, "-m", "mutmut", *words]
            return subprocess.run(command, cwd=scratch, capture_output=True, text=True)

        prepare(scratch, part)
        names = []
        if sample:
            mutmut("run", "nothing")  # makes the mutants, and tries none
            every = sorted(results(scratch))
            names = random.Random(0).sample(every, min(int(sample), len(every)))
        ran = mutmut("run", *names)
        made = results(scratch)
        if not (tried := {name: status for name, status in made.items() if status is not None}):
            sys.exit(ran.stdout[-3000:] + ran.stderr[-3000:])
        missed = sorted(name for name, status in tried.items() if status in (0, 33))
        show = "import sys; from mutmut.mutation.diff_apply import get_diff_for_mutant as diff\n"
        show += "for name in sys.argv[1:]: print(diff(name))"
        shown = subprocess.run(
            [sys.executable, "-c", show, *missed], cwd=scratch, stdout=subprocess.PIPE, text=True
        )
        for line in shown.stdout.splitlines():
            if line.startswith(("-", "+ ")):
                print(line)
        print(f"{part}: caught {len(tried) - len(missed)} of {len(tried)} tried, of {len(made)}")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if 1 < len(sys.argv) < 4 else __doc__)
