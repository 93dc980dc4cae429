PYTHON ?= python3
BIN := .venv/bin

.PHONY: run class site test test-slow test-all lint bench

run: .venv/.installed
	$(BIN)/python -m linreg_ui $(FLAGS)

class: .venv/.installed
	$(BIN)/python -m linreg_ui --lan $(FLAGS)

site: .venv/.installed
	$(BIN)/python -m linreg_ui export dist/site $(FLAGS)

test: .venv/.installed-dev
	$(BIN)/python -m pytest -n 2 -m "not slow" $(FLAGS)

test-slow: .venv/.installed-dev
	$(BIN)/python -m pytest -n 2 --dist worksteal -m slow $(FLAGS)

test-all: test
	$(MAKE) test-slow

lint: .venv/.installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent check

bench: .venv/.installed-dev
	$(BIN)/python -m benchmarks $(FLAGS)

.venv/.installed: requirements.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

# pip reads dependency groups from version 25.1.
.venv/.installed-dev: .venv/.installed pyproject.toml
	$(BIN)/python -m pip install --quiet "pip>=25.1"
	$(BIN)/python -m pip install --quiet -r requirements.txt --group dev
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent
