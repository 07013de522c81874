PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint refresh balance

# Open the book in JupyterLab.
run: .venv/installed
	$(BIN)/rulebook

# Choose tests with ARGS, as in: make test ARGS='-m "not browser and not install"'
test: .venv/installed-dev
	$(BIN)/pytest $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Store every notebook's outputs again, after a rule or a picture has changed.
refresh: .venv/installed
	$(BIN)/rulebook refresh notebooks

# Play 500 of every game, for the balance figures in each chapter.
balance: .venv/installed
	$(BIN)/python benchmarks/balance.py
	$(BIN)/python benchmarks/grades.py
	$(BIN)/rulebook refresh notebooks

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rulebook needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/installed
