PYTHON ?= python3
BIN := .venv/bin
SPREAD := $(BIN)/pytest --quiet --numprocesses logical --dist loadfile
# Many tests start a Python of their own, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-quick lint refresh balance

# Open the book in JupyterLab.
run: .venv/installed
	$(BIN)/rulebook

# In the files' own order, or those that hold one long test would be left to the end.
test: test-quick
	$(SPREAD) --numprocesses 3 --no-loadscope-reorder tests/test_install.py tests/browser

# All but the browser and the install. The last test looks back over what the others cited.
test-quick: export RULEBOOK_CITED := $(CURDIR)/.venv/cited
test-quick: .venv/installed-dev
	rm -rf "$$RULEBOOK_CITED"
	$(SPREAD) --ignore tests/browser --ignore tests/test_install.py --ignore tests/test_every_rule.py
	$(BIN)/pytest --quiet tests/test_every_rule.py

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
