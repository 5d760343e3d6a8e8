# Each target sets up .venv first. ARGS goes to the tool: make check ARGS="--engine all"
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
# The main job needs none of the development tools, which take longer to install than all the rest.
READY_TO_CHECK := .venv/.ready-to-check

.PHONY: check test lint bench accuracy setup

# Without Swift, ICU stands in for it, unless ARGS names the engines.
STAND_IN = $(if $(shell command -v swiftc)$(findstring --engine,$(ARGS)),,--engine python --engine icu)
SAY_SO = echo "Swift did not run: swiftc is not on the PATH. ICU, the library inside NSRegularExpression, stood in." >&2

check: $(READY_TO_CHECK)
	@$(BIN)/morphrex check $(STAND_IN) $(ARGS); status=$$?; $(if $(STAND_IN),$(SAY_SO);) exit $$status

test: $(READY)
	$(BIN)/pytest -q -n auto --dist worksteal $(ARGS)

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

bench: $(READY)
	$(BIN)/python -m benchmarks.against_baseline $(ARGS) $(if $(CORPUS),--corpus $(CORPUS))
	$(BIN)/python -m benchmarks.export_speed $(if $(wildcard $(DATA)),--data $(DATA))
	$(BIN)/python -m benchmarks.verify_speed
	$(BIN)/python -m benchmarks.compile_speed
	$(BIN)/python -m benchmarks.termbase_speed
	$(BIN)/python -m benchmarks.linearity --exports patterns/tr patterns/en patterns/ja
	$(BIN)/python -m benchmarks.linearity patterns/tr
	$(BIN)/python -m benchmarks.watch_speed
	$(BIN)/python -m benchmarks.check_speed $(if $(CORPUS),--corpus $(CORPUS))

DATA ?= ../shared
accuracy: $(READY)
	$(BIN)/python -m benchmarks.accuracy $(DATA) $(ARGS)

setup: $(READY)

$(READY_TO_CHECK): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[corpora,icu]'
	touch $@

$(READY): $(READY_TO_CHECK)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@
