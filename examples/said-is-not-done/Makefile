MORPHREX ?= morphrex
PYTHON ?= python3
SPECS = $(foreach language,en tr,$(addprefix $(language)/,completion-claim action-evidence error-report))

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

export-swift:
	$(MORPHREX) export $(SPECS) --target swift --out swift/MorphrexGuards --no-tests
