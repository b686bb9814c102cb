PYTHON ?= python3
BIN := .venv/bin
DENO := DENO_NO_UPDATE_CHECK=1 $(BIN)/deno --quiet
SCRIPT := $(wildcard src/chinawar/web/static/*.js)

.PHONY: demo test lint bench reference picture

demo: .venv/installed
	$(BIN)/chinawar ccw attack kmt 4+3 1+1 --base --leader 1
	$(BIN)/chinawar ccw attack kmt 4+3 1+1 --base --leader 1 --odds
	@echo
	@echo "For the page, run $(BIN)/chinawar serve, and add --share for phones."

test: lint
	$(BIN)/pytest -q -n auto -rs

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(DENO) fmt --check $(SCRIPT)
	$(DENO) lint $(SCRIPT)
	$(DENO) check $(SCRIPT)

bench: .venv/installed-dev
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[bench]"
	@for script in benchmarks/bench_*.py; do $(BIN)/python $$script || exit; done

reference: .venv/installed-dev
	$(BIN)/python tools/reference.py
	$(BIN)/python tools/public_names.py
	$(BIN)/python tools/old_games.py

picture: .venv/installed-dev
	$(BIN)/python tools/prompt_picture.py
	$(BIN)/python tools/page_picture.py

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[web]"
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@ .venv/installed
