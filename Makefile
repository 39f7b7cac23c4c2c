PYTHON ?= python3
BIN = .venv/bin
# Which tests to run, by their marks. Empty for all.
MARKS ?= not catalog

.PHONY: demo test lint verify

demo: .venv/.base
	$(BIN)/judge run submissions/word-ladder/accepted/plain_bfs.py

test: .venv/.full
	$(BIN)/python -m compileall -q judge problems  # once, and not at each start of the judge
	$(BIN)/pytest -n auto -m "$(MARKS)"

verify: .venv/.base
	$(BIN)/judge setup
	$(BIN)/judge verify

lint: .venv/.full
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/.base: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.full: .venv/.base
	$(BIN)/pip install --quiet --editable '.[test,lint]'
	touch $@
