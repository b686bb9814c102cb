"""A pytest plug-in that tries each mutant, in a fork, on just the tests that reach its line."""

import gc
import inspect
import os
import pickle
import pkgutil
import re
import resource
import signal
import sys
import threading
import time
import traceback
from functools import _lru_cache_wrapper, cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path

import pytest
import wording
from _pytest.runner import runtestprotocol
from mutants import live_functions, mutants_of, put_in_force

from chinawar.testing import run

# Only tests with expected values count. A mutant that the test kit trips over is caught by luck.
_RANDOM = re.compile(r"\bcheck_(action|game|ruleset|cases|match|saved_match)\(")
_TOO_SLOW = 3
"""Seconds. A longer test is not run for each mutant, so what it alone would catch is missed."""


class Trials:
    def __init__(self, package, files, kept):
        self.package = _import_all(package)
        self.folder = Path(self.package.__file__).parent
        self.sources = {str(p): p.read_text(encoding="utf-8") for p in self.folder.rglob("*.py")}
        self.files = files
        self.kept = kept
        self.on_failure = None
        self.caches = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item, call):
        if call.excinfo:
            self.on_failure(item)

    def pytest_runtestloop(self, session):
        if session.testsfailed:
            return None
        counted = (item for item in session.items if not _RANDOM.search(_source(item.function)))
        self.tests = {_fingerprint(item): item for item in counted}
        self._warm_up()
        self._trace()
        mutants = [mutant for path in sorted(self.sources) for mutant in self._mutants(path)]
        missed, killers = 0, []
        for mutant in mutants:
            if not self._is_caught(mutant, killers):
                missed += 1
                where = f"{Path(mutant.path).relative_to(self.folder)}:{mutant.line}"
                unreached = "" if self._reaching(mutant) else "  (no test gets here)"
                print(f"{where}: {mutant.change}{unreached}", flush=True)
        caught = len(mutants) - missed
        share = caught / max(len(mutants), 1)
        print(f"{self.package.__name__}: caught {caught} of {len(mutants)}, {share:.1%}")
        return True

    def _mutants(self, path):
        is_anothers = Path(path).relative_to(self.folder).parts[0] == "match"  # a part of its own
        if (
            is_anothers
            or any(map(Path(path).match, wording.MODULES))
            or not path.endswith((*self.files,) or "")
        ):
            return []
        if (key := _digest(path, self.sources[path])) not in self.kept:
            self.kept[key] = list(mutants_of(path))
        return self.kept[key]

    def _warm_up(self):
        """Pay once for what each fork would load, without running any rule."""
        _import_all("chinawar")
        lines = [f"game {command}" for command in ("next", "show", "set a b --reason c", "log")]
        if ruleset := getattr(self.package, "RULESET", None):
            assert ruleset.index
            lines += [f"{ruleset.name} {command}" for command in ruleset.commands]
        for line in lines:
            run(f"{line} --game no-such.game")
        caches = (thing for thing in gc.get_objects() if isinstance(thing, _lru_cache_wrapper))
        ours = (self.package.__name__, "chinawar.values.readers._parsed")  # it keeps their parses
        self.caches = [c for c in caches if f"{c.__module__}.{c.__name__}".startswith(ours)]
        self.functions = live_functions()
        gc.freeze()

    def _trace(self):
        """Which lines each test reaches, and how long it takes."""
        key = _digest(*sorted(self.sources.items()))
        traces = self.kept.get(key, {})
        new = [name for name in self.tests if name not in traces]
        found = self._forked(lambda: {name: self._traced(name) for name in new})
        if not isinstance(found, dict):
            pytest.exit(f"mend this first, since it fails with no mutant: {found}")
        self.kept[key] = traces = traces | found
        self.seconds = {name: traces[name][0] for name in self.tests}
        self.reach = {}
        for name in (name for name in self.tests if self.seconds[name] < _TOO_SLOW):
            for line in traces[name][1]:
                self.reach.setdefault(line, set()).add(name)

    def _traced(self, name):
        lines, start = set(), time.process_time()

        def each_line(frame, event, arg):
            lines.add((frame.f_code.co_filename, frame.f_lineno))
            return each_line

        for thing in self.caches:
            thing.cache_clear()
        for trace in (sys.settrace, threading.settrace):  # a server has threads of its own
            trace(lambda frame, *_: each_line if frame.f_code.co_filename in self.sources else None)
        runtestprotocol(self.tests[name], log=False)
        sys.settrace(None)
        return time.process_time() - start, lines

    def _reaching(self, mutant):
        lines = [(mutant.path, line) for line in mutant.statement]
        if mutant.constant:
            lines += self._mentions(mutant.owner)
        return set().union(*(self.reach.get(line, ()) for line in lines))

    @cache  # noqa: B019
    def _mentions(self, name):
        return [
            (path, number)
            for path, source in self.sources.items()
            for number, line in enumerate(source.splitlines(), 1)
            if re.search(rf"\b{name}\b", line)
        ]

    def _is_caught(self, mutant, killers):
        killer, passed = self.kept.get(mutant.key, (None, set()))
        if killer in self.tests:
            return True
        untried = self._reaching(mutant) - passed
        # What caught the mutants just before is likeliest to catch this one; then the quickest.
        order = [name for name in killers[:5] if name in untried]
        order += sorted(untried - {*order}, key=self.seconds.get)
        killer = self._forked(lambda: self._try(mutant, order)) if order else None
        if killer:
            killer = killer if killer in self.tests else order[0]
            killers[:] = dict.fromkeys([killer, *killers])
        self.kept[mutant.key] = (killer, set() if killer else passed | untried)
        return bool(killer)

    def _try(self, mutant, order):
        resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
        put_in_force(mutant, self.functions)
        for thing in self.caches:
            thing.cache_clear()
        for name in order:
            signal.setitimer(signal.ITIMER_PROF, 2 + 3 * self.seconds[name])  # an endless loop
            runtestprotocol(self.tests[name], log=False)

    def _forked(self, work):
        """What `work` gives in a child, or the test that fails there, or "too long"."""
        reading, writing = os.pipe()

        def answer(value):
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(value, pipe)
            os._exit(0)

        if not (child := os.fork()):
            self.on_failure = lambda item: answer(_fingerprint(item))
            try:
                answer(work())
            except BaseException:  # the tool's own fault, which must not count as a catch
                traceback.print_exc()
                answer(None)
        os.close(writing)
        with os.fdopen(reading, "rb") as pipe:
            data = pipe.read()
        if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGPROF:
            return "too long"
        return pickle.loads(data)


def _import_all(name):
    package = import_module(name)
    for module in pkgutil.walk_packages(package.__path__, f"{name}."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    return package


def _digest(*things):
    return sha256(repr(things).encode()).hexdigest()[:16]


@cache
def _fingerprint(item):
    """A test's name, and a digest that changes when the test does."""
    values = re.sub(r"0x\w+", "", repr(getattr(getattr(item, "callspec", None), "params", "")))
    return f"{item.name} {_digest(_source(item.function), values)}"


_source = cache(inspect.getsource)
