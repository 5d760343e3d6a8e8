MORPHREX ?= morphrex
PYTHON ?= python3
LANGUAGES = en tr
SPECS = $(foreach language,$(LANGUAGES),$(addprefix $(language)/,completion-claim action-evidence error-report))

.PHONY: test test-python test-swift demo export-python export-swift

test: test-python test-swift

test-python: export-python
	$(PYTHON) -m pytest -q python

test-swift: export-swift
	swift test --package-path swift -Xswiftc -warnings-as-errors

demo: export-python export-swift
	$(PYTHON) python/demo.py
	swift run --package-path swift -Xswiftc -warnings-as-errors demo

export-python:
	$(MORPHREX) export $(SPECS) --target python --out python --single-file
	$(MORPHREX) export --verifier $(LANGUAGES) --target python --out python --single-file

export-swift:
	$(MORPHREX) export $(SPECS) --target swift --out swift/MorphrexGuards --no-tests
	$(MORPHREX) export --verifier $(LANGUAGES) --target swift --out swift/MorphrexVerifier --no-tests
