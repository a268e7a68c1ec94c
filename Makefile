# Every target sets up what it needs, in .venv. To choose the interpreter: make run PYTHON=python3.13
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint windows monkey bench snapshots screenshots catalogues table

run: .venv/has-app
	@$(BIN)/rollkeep

test: .venv/has-dev
	$(BIN)/pytest -n auto

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/mypy --strict --platform win32
	$(BIN)/lint-imports

windows: | $(BIN)/pip
	.ci/windows $(ONLY)

monkey: .venv/has-app
	$(BIN)/python -m tests.monkey $(SEEDS)

bench: .venv/has-bench
	$(BIN)/python -m tests.benchmarks $(ONLY)

snapshots: .venv/has-dev
	$(BIN)/pytest --snapshot-update tests/app/test_snapshots.py tests/cli/test_text.py

screenshots: .venv/has-app
	$(BIN)/python docs/screenshots.py

catalogues: .venv/has-dev
	$(BIN)/python -m tests.catalogues $(NEW)

table: .venv/has-app
	$(BIN)/python -c 'from rollkeep.game.solver.openings import table_module; print(table_module(), end="")' > .venv/table.py
	mv .venv/table.py core/rollkeep/game/solver/table.py

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("rollkeep needs Python 3.11 or newer" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/has-app: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	@touch $@
