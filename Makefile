# Everything runs in .venv, which is set up on first use with the versions in constraints.txt.
PYTHON ?= python3
RASA_PYTHON ?= python3.10
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --disable-pip-version-check
TORCH := $(shell grep '^torch==' constraints.txt)

.PHONY: help install dev chat test lint format test-wheel test-rasa constraints

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{printf "make %-14s%s\n", $$1, $$2}'

install: .venv/installed ## Set up .venv. GPU=1 takes the CUDA build of torch

dev: .venv/installed-dev ## Add what the tests need

chat: install ## Talk to the example bank. BANK=shop-zh for the Chinese one
	@$(BIN)/qabot chat $(if $(BANK),--bank "$(BANK)")

test: lint ## Run every check and test
	$(BIN)/pytest

lint: dev ## Check style, types and which package imports which
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: dev ## Fix what ruff can
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

test-wheel: install ## Build the wheel, install it elsewhere and ask it a question
	scripts/check-wheel

test-rasa: dev .venv-rasa/installed ## Talk to a real Rasa 3.6. RASA_PYTHON is a Python 3.10
	$(BIN)/pytest tests/connectors/rasa/real_rasa.py

constraints: ## Pin the versions that are now in .venv, adding any that are missing
	$(PIP) --quiet --editable '.[dev,rasa,benchmarks]'
	$(BIN)/python scripts/pin.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("qabot needs Python 3.11 or newer: make install PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# On Linux, PyPI's torch brings several GB of CUDA. Unless the pinned version is at hand, look for
# its CPU build wherever pip already looks, then at PyTorch's own index.
.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
ifndef GPU
	$(PIP) --no-deps --no-index --quiet '$(TORCH)' 2>/dev/null \
	  || $(PIP) --no-deps '$(TORCH)+cpu' 2>/dev/null \
	  || $(PIP) --no-deps --retries 1 --index-url https://download.pytorch.org/whl/cpu '$(TORCH)' \
	  || echo "Found no CPU build of torch, so the larger one from PyPI comes next."
endif
	$(PIP) --constraint constraints.txt --editable .
	@touch $@

.venv/installed-dev: .venv/installed
	$(PIP) --constraint constraints.txt --editable '.[dev,rasa]'
	@touch $@

# Rasa 3.6 needs an older Python and older libraries than qabot does. uv resolves them in a minute.
.venv-rasa/installed:
	$(RASA_PYTHON) -m venv .venv-rasa
	.venv-rasa/bin/python -m pip install --disable-pip-version-check --quiet uv
	.venv-rasa/bin/uv pip install --quiet --python .venv-rasa/bin/python rasa==3.6.21
	@touch $@
