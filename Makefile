PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
PACKAGES := $(patsubst %/__init__.py,%,$(wildcard */__init__.py))

.PHONY: setup bundled demo test test-gpu integrations check format

setup: .venv/.installed

.venv/.installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "mlbench needs Python 3.11 or later: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	"$(BIN)/pip" install -c constraints.txt -e '.[dev]'
	touch $@

demo: setup
	"$(BIN)/mlbench" demo

# The models in tests are tiny, so a core does more as a worker than as a thread.
test: setup
	OMP_NUM_THREADS=1 "$(BIN)/pytest" --numprocesses auto --maxprocesses 4 --dist loadfile

# Random weights of the real shapes, so nothing is downloaded. SHAPES=toy runs the same on any machine.
test-gpu: SHAPES ?= real
test-gpu: setup
	MLBENCH_SHAPES=$(SHAPES) "$(BIN)/pytest" tests/gpu -rPfEs --show-capture=stdout --durations=5
	"$(BIN)/python" benchmarks/shapes.py --shapes $(SHAPES)

# Real tools, each installed apart: make integrations LITELLM=PATH INSPECT=PATH PROMPTFOO=PATH
integrations: setup
	"$(BIN)/pytest" tests/integrations

# The checkout is the package, so mypy needs to see it under the package's name.
check: setup
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	root=$$(mktemp -d) && trap 'rm -r "$$root"' EXIT && ln -s "$(CURDIR)" "$$root/mlbench" && cd "$$root" && \
		"$(BIN)/mypy" --config-file mlbench/pyproject.toml --cache-dir mlbench/.mypy_cache $(PACKAGES:%=-p mlbench.%)

# Hours on a CPU for every lane, so LANES takes a sample. Set it empty for all.
LANES ?= 1600
bundled: setup
	"$(BIN)/mlbench" train --size cpu --data starter --base HuggingFaceTB/SmolLM3-3B $(LANES:%=--lanes %) \
		--out mlbench-out/bundled --overwrite
	cd mlbench-out/bundled && tar cf - manifest.json *.safetensors .mlbench/trained-on.txt | tar xf - -C "$(CURDIR)/guard/bundled"

format: setup
	"$(BIN)/ruff" check --fix .
	"$(BIN)/ruff" format .
