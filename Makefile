# Each target makes the virtual environment, and installs what it needs there.
PYTHON ?= python3
VENV ?= .venv
PY = $(VENV)/bin/python
PIP = $(PY) -m pip install --quiet --disable-pip-version-check
PYTEST = -m pytest --numprocesses auto --maxprocesses 4 --dist loadgroup
COMPILED = .cache/compiled
LOWEST = .cache/lowest
WHEELS = .cache/playground
SOURCES = $(shell find src/dragonrules -type f ! -name '*.pyc') setup.py pyproject.toml
NODE_MODULES = tools/node_modules/.installed

.DELETE_ON_ERROR:
.PHONY: demo terminal chat web balance train test test-browser test-compiled test-lowest test-site \
	lint check-types generate stage-site site site-zensical docs \
	bench bench-costs bench-bots wheel-compiled dist

demo: $(VENV)/.installed
	@$(PY) examples/demo.py

terminal: $(VENV)/.group-terminal
	@$(PY) examples/terminal.py $(ARGS)

web: $(VENV)/.group-web
	@$(PY) -m examples.web_table $(ARGS)

chat: $(VENV)/.installed
	@$(PY) examples/chat.py $(ARGS)

balance: $(VENV)/.group-balance
	@$(PY) examples/balance.py $(or $(ARGS),examples/rules/standard.toml examples/rules/bear_traps.toml)

train: $(VENV)/.group-train
	@$(PY) examples/train.py $(ARGS)

test: $(VENV)/.group-test
	$(PY) $(PYTEST) -m "not browser" $(ARGS)

test-browser: $(VENV)/.group-test
	$(PY) $(PYTEST) -m browser $(ARGS)

test-compiled: $(VENV)/.group-test $(COMPILED)
	PYTHONPATH="$(CURDIR)/$(COMPILED)" EXPECT_COMPILED=1 $(PY) $(PYTEST) $(ARGS)

# The examples' own packages need newer versions than the library does, and so do some guides.
test-lowest: $(LOWEST)/.installed
	$(LOWEST)/bin/python $(PYTEST) --ignore tests/examples \
		-k "not snippets or pettingzoo or learning or testing" $(ARGS)

test-site: $(VENV)/.group-test site site-zensical
	$(PY) -m pytest tests/site/check_*.py

lint: $(VENV)/.group-lint $(VENV)/.group-test
	$(PY) -m ruff check .
	$(PY) -m ruff format --check .
	$(PY) -m mypy --strict
	$(VENV)/bin/lint-imports

check-types: $(NODE_MODULES)
	node tools/write_types.js --check
	tools/node_modules/.bin/tsc --strict --noEmit --module nodenext --target es2022 tests/wire/client.ts

generate: $(VENV)/.installed $(NODE_MODULES)
	$(PY) tools/generate.py
	$(PY) tools/list_phrases.py
	node tools/write_types.js

stage-site: $(VENV)/.group-docs $(NODE_MODULES) $(WHEELS)
	$(PY) tools/stage_site.py

site: stage-site
	$(PY) -m mkdocs build --strict

site-zensical: stage-site
	SITE_DIR=build/zensical $(PY) -m zensical build --strict

docs: stage-site
	$(PY) -m mkdocs serve

bench: $(VENV)/.group-peers $(COMPILED)
	$(PY) -m tests.benchmarks.race "$(COMPILED)" $(ARGS)

bench-costs: $(VENV)/.installed $(COMPILED)
	$(PY) -m tests.benchmarks.costs $(ARGS)
	$(if $(ARGS),,$(PY) -m tests.benchmarks.bot_costs "$(COMPILED)")

bench-bots: $(VENV)/.installed $(COMPILED)
	PYTHONPATH="$(CURDIR)/$(COMPILED)" $(PY) -m tests.benchmarks.strength $(ARGS)

# `build` makes the wheel from a fresh sdist, so nothing compiled is left among the sources.
wheel-compiled: $(VENV)/.group-build
	rm -f dist/dragonrules-*-cp*.whl
	DRAGONRULES_COMPILE=1 $(PY) -m build --no-isolation --quiet

dist: $(VENV)/.group-build
	$(PY) -m build --no-isolation --quiet
	$(PY) -m twine check --strict dist/*

# The playground's wheels: ours, and those that it depends on. pip would leave tomli out
# under Python 3.15, since it reads a marker by the Python that runs it.
$(WHEELS): $(SOURCES) $(VENV)/.group-build
	rm -rf "$@"
	$(PY) -m build --no-isolation --quiet --outdir "$@"
	$(PY) -m pip download --quiet --only-binary :all: --platform any --python-version 3.14 --dest "$@" "$@"/*.whl tomli

$(COMPILED): $(SOURCES)
	$(MAKE) wheel-compiled
	rm -rf "$@"
	$(PIP) --no-deps --target "$@" dist/dragonrules-*-cp*.whl

$(VENV)/.installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "dragonrules needs Python 3.11 or later: name one, as in make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)
	$(PIP) 'pip>=25.1'
	$(PIP) --editable .
	@touch $@

$(LOWEST)/.installed: $(VENV)/.installed tools/lowest.py
	$(PY) -m venv --clear --without-pip $(LOWEST)
	$(PY) tools/lowest.py > $(LOWEST)/constraints.txt
	$(PY) -m pip --python $(LOWEST) install --quiet --constraint $(LOWEST)/constraints.txt \
		--editable '.[pettingzoo,testing]' --group test-library
	@touch $@

$(VENV)/.group-test: $(VENV)/.installed
	$(PIP) --editable '.[pettingzoo,testing]' --group test
	@touch $@

$(VENV)/.group-train: $(VENV)/.installed
	$(PIP) --editable '.[pettingzoo]' --group train
	@touch $@

$(VENV)/.group-%: $(VENV)/.installed
	$(PIP) --group $*
	@touch $@

$(NODE_MODULES): tools/package.json
	cd tools && npm install --no-audit --no-fund
	@touch $@
