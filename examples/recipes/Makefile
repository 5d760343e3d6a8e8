# The frameworks are no dependencies of morphrex, so they get an environment of their own.
MORPHREX ?= morphrex
PYTHON ?= python3

.PHONY: test

test: .venv/.ready
	$(MORPHREX) export --verifier en --target python --out . --single-file
	.venv/bin/python -m pytest -q -c /dev/null --rootdir . -p no:langsmith_plugin test_recipes.py

.venv/.ready: requirements.txt
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --disable-pip-version-check --no-compile -r requirements.txt
	touch $@
