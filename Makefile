# Each target makes the virtual environment, and installs what it needs there.
PYTHON ?= python3
VENV ?= .venv
PY = $(VENV)/bin/python
INSTALL = install --quiet --disable-pip-version-check --no-compile
PIP = $(PY) -m pip $(INSTALL)
PYTEST = -m pytest --numprocesses auto --maxprocesses 4 --dist loadgroup
PURE = .cache/pure
# At a lower MYPYC_OPT_LEVEL than the default, the build is quicker, and has a folder of its own.
COMPILED = .cache/compiled$(MYPYC_OPT_LEVEL)
ON_COMPILED = PYTHONPATH="$(CURDIR)/$(COMPILED)"
LOWEST = .cache/lowest
FIREFOX_DRIVER = .cache/firefox-driver
WHEELS = .cache/playground
POSTGRESQL ?= $(lastword $(wildcard /usr/lib/postgresql/*/bin))
SOURCES = $(shell find src/dragonrules -type f ! -name '*.pyc') setup.py pyproject.toml
NODE_MODULES = tools/node_modules/.installed
CHECK_GROUPS = test openspiel freeze lint build docs

# The tests of the modules that mypyc compiles. The other modules are the same in both wheels.
COMPILED_TESTS = tests/test_package.py tests/engine tests/bots tests/learning tests/frozen
COMPILED_TESTS += tests/frontend/match/test_unreliable_clients.py tests/formats/test_fixtures.py
COMPILED_TESTS += --ignore tests/learning/test_types.py --ignore tests/bots/test_simulate.py
# A smoke test: each dependency is used at least once.
SNIPPETS = tests/site/test_docs.py::test_a_pages_snippets_run_and_print_what_it_shows
LOWEST_TESTS = tests/test_package.py tests/model tests/formats/test_fixtures.py
LOWEST_TESTS += tests/formats/test_reading.py tests/learning/test_pinned.py
LOWEST_TESTS += tests/server/test_rooms.py
LOWEST_TESTS += tests/cli/test_play.py::test_a_whole_game tests/cli/test_play.py::test_names_stay_text
LOWEST_TESTS += "$(SNIPPETS)[docs/guides/pettingzoo.md]" "$(SNIPPETS)[docs/reference/testing.md]"
OTHER_BROWSERS = other_browsers or firefox
AGAIN = HYPOTHESIS_PROFILE=$${HYPOTHESIS_PROFILE:-few}

.DELETE_ON_ERROR:
.PHONY: demo window chat web train \
	test test-browser test-other-browsers test-element-in-firefox test-compiled test-lowest \
	test-site test-site-zensical test-frozen test-postgresql \
	lint check-types prepare-checks release-check generate stage-site site site-zensical docs \
	bench bench-costs bench-bots wheel-compiled dist

demo: $(VENV)/.installed
	@$(PY) examples/demo.py

web: $(VENV)/.installed
	@$(PIP) --editable '.[web]'
	@$(PY) -m dragonrules serve --rules examples/rules $(ARGS)

window: $(VENV)/.group-window
	@$(PY) examples/window.py $(ARGS)

chat: $(VENV)/.installed
	@$(PY) examples/chat.py $(ARGS)

train: $(VENV)/.group-train
	@$(PY) examples/train.py $(ARGS)

test: $(VENV)/.group-test
	$(PY) $(PYTEST) -m "not browser" $(ARGS)

test-browser: $(VENV)/.group-test $(NODE_MODULES)
	$(PY) $(PYTEST) -m browser -k "not ($(OTHER_BROWSERS))" $(ARGS)

test-other-browsers: test-element-in-firefox
	$(PY) -m pytest -m browser -k "$(OTHER_BROWSERS)" $(ARGS)

test-element-in-firefox: $(VENV)/.group-test $(NODE_MODULES) $(FIREFOX_DRIVER)
	PYTHONPATH=$(FIREFOX_DRIVER) ELEMENT_BROWSER=firefox \
		$(PY) -m pytest tests/web/test_*.py -m browser -k "not other_browsers" $(ARGS)

test-compiled: $(VENV)/.group-test $(COMPILED)
	$(ON_COMPILED) EXPECT_COMPILED=1 $(AGAIN) \
		$(PY) -m pytest -m "not browser" $(COMPILED_TESTS) $(ARGS)

test-lowest: $(LOWEST)/.installed $(PURE)
	$(PY) -m pip --python $(LOWEST) $(INSTALL) --no-deps --force-reinstall $(PURE)/*.whl
	$(AGAIN) $(LOWEST)/bin/python -m pytest -m "not browser" $(LOWEST_TESTS) $(ARGS)

test-site: $(VENV)/.group-test site
	$(PY) $(PYTEST) tests/site/check_*.py -k "not zensical" $(ARGS)

test-site-zensical: $(VENV)/.group-test site-zensical
	$(PY) -m pytest tests/site/check_*.py -k zensical $(ARGS)

test-frozen: $(VENV)/.group-test $(VENV)/.group-freeze $(COMPILED)
	COMPILED=$(COMPILED) $(PY) -m pytest tests/frozen/check_frozen.py $(ARGS)

test-postgresql: $(VENV)/.group-test $(VENV)/.group-postgresql
	@test -x "$(POSTGRESQL)/initdb" || { echo "Install PostgreSQL, or set POSTGRESQL to its bin folder."; exit 1; }
	POSTGRESQL="$(POSTGRESQL)" $(PY) -m pytest tests/frontend/match/test_server_guide.py -k postgresql $(ARGS)

# mypy has a cache of its own here, since a test may be running mypy at the same time.
lint: $(VENV)/.group-lint $(VENV)/.group-test
	$(PY) -m ruff check .
	$(PY) -m ruff format --check .
	$(PY) -m mypy --strict --cache-dir .cache/mypy
	$(VENV)/bin/lint-imports

# All that writes to the environment or builds among the sources. After it, the checks can run side
# by side.
prepare-checks: $(VENV)/.installed
	$(PIP) --editable '.[pettingzoo,testing,web]' $(addprefix --group ,$(CHECK_GROUPS))
	@touch $(addprefix $(VENV)/.group-,$(CHECK_GROUPS))
	$(MAKE) $(WHEELS) $(NODE_MODULES) $(LOWEST)/.installed
	$(PY) -m twine check --strict $(PURE)/*

# What is too slow to run for every change.
release-check: test-other-browsers test-site-zensical test-frozen test-postgresql dist
	HYPOTHESIS_PROFILE=deep $(MAKE) test
	HYPOTHESIS_PROFILE=quick $(MAKE) test-compiled COMPILED_TESTS=tests

check-types: $(NODE_MODULES)
	node tools/write_types.js --check
	tools/node_modules/.bin/tsc --strict --noEmit --module nodenext --target es2022 \
		tests/formats/client.ts tests/web/page.ts

generate: $(VENV)/.installed $(NODE_MODULES)
	$(PY) tools/generate.py
	$(PY) tools/list_phrases.py
	$(PY) tools/write_messages.py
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
	$(PY) -m benchmarks.race "$(COMPILED)" $(ARGS)

bench-costs: $(VENV)/.installed $(COMPILED)
	$(PY) -m benchmarks.costs $(ARGS)
	$(if $(ARGS),,$(PY) -m benchmarks.bot_costs "$(COMPILED)")

bench-bots: $(VENV)/.installed $(COMPILED)
	$(ON_COMPILED) $(PY) -m benchmarks.strength $(ARGS)
	$(if $(ARGS),,$(ON_COMPILED) $(PY) -m benchmarks.search_budget)

# `build` makes the wheel from a fresh sdist, so nothing compiled is left among the sources.
wheel-compiled: $(VENV)/.group-build
	rm -f dist/dragonrules-*-cp*.whl
	DRAGONRULES_COMPILE=1 $(PY) -m build --no-isolation --quiet

dist: $(VENV)/.group-build
	$(PY) -m build --no-isolation --quiet
	$(PY) -m twine check --strict dist/*

# The sdist and the pure wheel.
$(PURE): $(SOURCES) $(VENV)/.group-build
	rm -rf "$@"
	$(PY) -m build --no-isolation --quiet --outdir "$@"

# The playground's wheels: ours, and those that it depends on. pip would leave tomli out
# under Python 3.15, since it reads a marker by the Python that runs it.
$(WHEELS): $(PURE)
	rm -rf "$@"
	$(PY) -m pip download --quiet --only-binary :all: --platform any --python-version 3.14 --dest "$@" $(PURE)/*.whl tomli

# pip would run mypyc twice on the sdist, and so would `build` if it checked the dependencies.
$(COMPILED): $(PURE)
	rm -rf "$@" "$@-source"
	mkdir "$@-source"
	tar -xzf $(PURE)/*.tar.gz -C "$@-source" --strip-components 1
	DRAGONRULES_COMPILE=1 $(PY) -m build --quiet --wheel --no-isolation --skip-dependency-check "$@-source"
	$(PIP) --no-deps --target "$@" "$@-source"/dist/*.whl

# Playwright 1.66 sends a command that Firefox ESR 153 does not know.
$(FIREFOX_DRIVER): | $(VENV)/.installed
	$(PIP) --target "$@" playwright==1.64.1

$(VENV)/.installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "dragonrules needs Python 3.11 or later: name one, as in make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)
	$(PIP) 'pip>=25.1'
	$(PIP) --editable .
	@touch $@

$(LOWEST)/.installed: $(VENV)/.installed tools/lowest.py
	$(PY) -m venv --clear --without-pip $(LOWEST)
	$(PY) tools/lowest.py > $(LOWEST)/requirements.txt
	$(PY) -m pip --python $(LOWEST) $(INSTALL) --requirement $(LOWEST)/requirements.txt --group test-core
	@touch $@

$(VENV)/.group-test: $(VENV)/.installed
	$(PIP) --editable '.[pettingzoo,testing,web]' --group test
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
