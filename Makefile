PYTHON ?= python3
CORES ?= 8
export PATH := $(CURDIR)/.venv/bin:$(PATH)
INSTALL = .venv/bin/python -m pip install --quiet --constraint requirements.txt --editable

.PHONY: all test lint test-slow test-conda test-slurm bench

all: .venv/installed
	.venv/bin/snakemake --cores $(CORES)

test: .venv/installed-dev
	.venv/bin/pytest --numprocesses auto --dist loadgroup

lint: .venv/installed-dev
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/snakefmt --check Snakefile workflow/rules
	.venv/bin/snakemake --lint

# The installs, the search's reliability, and the examples in the docs.
test-slow: .venv/installed-dev
	.venv/bin/pytest --numprocesses auto --dist loadgroup -m slow

# Needs conda on the PATH.
test-conda: .venv/installed-dev
	.venv/bin/pytest -m conda

# Needs root, and Debian's slurm-wlm, munge and iproute2.
test-slurm: .venv/installed-dev
	$(INSTALL) '.[slurm]'
	bash tests/workflow/with_slurm.sh .venv/bin/pytest -m slurm

bench: .venv/installed-dev
	PYTHONPATH=tests .venv/bin/python -m benchmarks $(ONLY)

.venv/installed: pyproject.toml requirements.txt
	test -d .venv || $(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) '.[dev,cluster]'
	touch $@
