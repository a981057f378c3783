# Every target does its own set-up. It needs only Python 3.11 or later.
PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
CHAT := $(subst .venv,.venv/chat,$(BIN))
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/python -m pytest
ON_EACH_CORE := --numprocesses logical --maxprocesses 4 --dist worksteal
PEERS := benchmarks/speed/peers

.PHONY: run test test-quick lint types words chat vendor check-wheel bundle screenshots lock

run: .venv/run.stamp
	@$(BIN)/slaphappy serve $(ARGS)

test: .venv/dev.stamp
ifdef ARGS
	$(PYTEST) $(ARGS)
else
	$(PYTEST) $(ON_EACH_CORE) -m "not alone"
	$(PYTEST) -m alone
endif

test-quick: .venv/dev.stamp
	$(PYTEST) $(ON_EACH_CORE) -m "not (browser or postgres or slow or alone)" --ignore benchmarks $(ARGS)

lint: .venv/dev.stamp node_modules/.package-lock.json $(PEERS)/node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python .ci/make_types.py --check
	$(BIN)/python .ci/check_words.py
	$(BIN)/python .ci/vendor.py --check
	npx biome check --error-on-warnings
	npx tsc
	npx tsc -p $(PEERS)

types: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/python .ci/make_types.py

vendor: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/python .ci/vendor.py

# Notes that a language's words match today's English: make words ARGS=es
words: .venv/dev.stamp
	$(BIN)/python .ci/check_words.py --accept $(ARGS)

# Trains the rules chat's model. PyTorch is large, so it has an environment of its own.
chat: .venv/chat/stamp
	$(CHAT)/python -m slaphappy.rulebook.training $(ARGS)

.venv/chat/stamp: requirements/chat.txt requirements/run.txt | .venv/pyvenv.cfg
	$(PYTHON) -m venv .venv/chat
	$(CHAT)/python -m pip install --quiet -r requirements/chat.txt -r requirements/run.txt -e .
	@$(BIN)/python -c "open('$@', 'w').close()"

check-wheel: .venv/dev.stamp
	$(BIN)/python .ci/check_wheel.py

bundle: .venv/dev.stamp
	$(BIN)/python bundle/build.py dist/slaphappy-windows.zip

screenshots: .venv/dev.stamp
	$(BIN)/python -m tests.browser.screenshots $(ARGS)

# `make bench-NAME` runs benchmarks/NAME. QUICK=1 makes it short.
bench-%: .venv/dev.stamp
	@QUICK=$(QUICK) $(BIN)/python -m benchmarks.$* $(ARGS)

lock: .venv/dev.stamp
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --extra postgres --group dev -o requirements/dev.txt
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -c requirements/dev.txt -o requirements/run.txt

.venv/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.exit(0 if sys.version_info >= (3, 11) else 'slaphappy needs Python 3.11 or later. Name one: make PYTHON=python3.11')"
	$(PYTHON) -m venv .venv

.venv/%.stamp: requirements/%.txt pyproject.toml | .venv/pyvenv.cfg
	@echo "Installing what slaphappy needs into .venv (once)..."
	@$(PIP) -r $< -e . $(if $(filter dev,$*),-e examples/snap)
	@$(BIN)/python -c "open('$@', 'w').close()"
.PRECIOUS: .venv/%.stamp

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

# The speed benchmark's own JavaScript is checked against the types of the engines that it runs.
$(PEERS)/node_modules/.package-lock.json: $(PEERS)/package-lock.json
	cd $(PEERS) && npm ci --no-audit --no-fund --loglevel=error
