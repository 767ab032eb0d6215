# Every target sets up what it needs, in .venv/, node_modules/ and .cache/.

PYTHON ?= python3
BIN := .venv/bin

.PHONY: help run build texts look test lint test-unit test-pyodide test-browser test-package
.PHONY: test-relays engines soak wheel bench train puzzles pictures clean tools-build tools-serve tools-dev

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' Makefile

run: build tools-serve ## build the site and serve it; ARGS="--host 0.0.0.0" opens it to the home network
	@PYTHONPATH=py $(BIN)/python -m blof.cli serve $(ARGS)

build: tools-build ## write the whole static site to dist/
	@$(BIN)/python -m tools.site

texts: tools-build ## bring the catalogues in po/ up to date; CODE=de only checks that one
	$(BIN)/python -m tools.texts $(if $(CODE),check $(CODE))

look: tools-dev build ## audit the screens in one language, as in CODE=de, and picture them in build/look/
	PYTHONPATH=py:tests $(BIN)/python -m browser.look $(CODE) $(ARGS)

# Lint and Pyodide use one core each, so they run beside the unit tests. The browser's tests wait for
# what people would, and so have the machine to themselves.
test: tools-dev build ## run every check
	@$(MAKE) --no-print-directory -j3 -o tools-dev -o build lint test-pyodide test-unit
	@$(MAKE) --no-print-directory -o tools-dev -o build test-browser

lint: tools-dev ## check style, types and layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=py $(BIN)/lint-imports

test-unit: tools-dev ## run the tests that need no browser
	$(BIN)/pytest -q -n auto --dist worksteal --ignore tests/browser

test-pyodide: tools-dev build ## run the engine's tests inside Pyodide, on what the site ships
	$(BIN)/python -m tools.pyodide_tests

test-browser: tools-dev build ## test the built site in Chromium
	$(BIN)/pytest -q -n 2 --dist worksteal tests/browser

test-package: tools-dev ## install the last commit from its git URL, and play what `blof serve` serves
	$(BIN)/pytest -q tests/package

test-relays: tools-dev build ## play rooms through mosquitto, and with WebKit and Firefox as guests
	@$(PYTHON) -m tools.prepare engines mosquitto
	xvfb-run -a $(BIN)/pytest -q tests/relays

engines: tools-dev build ## play both games in WebKit and Firefox, and restart them offline
	@$(PYTHON) -m tools.prepare engines
	xvfb-run -a $(BIN)/pytest -q tests/engines

soak: tools-dev build ## 200,000 random games, 200 more in the browser, and 100 killed pages
	$(BIN)/pytest -q -n auto tests/soak
	EVERY_SCREEN=1 $(BIN)/pytest -q -n auto tests/browser/test_every_screen.py tests/browser/test_languages.py

wheel: tools-build ## write a wheel with the site inside to build/
	$(BIN)/pip wheel -q --no-deps --wheel-dir build .

bench: tools-dev build ## measure every figure in the docs; ARGS="size restart" picks some
	@PYTHONPATH=py $(BIN)/python -m tools.bench $(ARGS)

train: tools-dev ## train the bots from random weights; takes over two hours, and a C compiler
	PYTHONPATH=py $(BIN)/python -m tools.train $(ARGS)

puzzles: tools-dev ## find the shipped puzzles again; takes about five minutes
	PYTHONPATH=py $(BIN)/python -m tools.puzzles $(ARGS)

pictures: tools-dev build ## redraw the icons and screenshots that the manifest names
	PYTHONPATH=py $(BIN)/python -m tools.site.pictures

clean: ## remove what was built
	rm -rf dist build .cache/site

tools-build:
	@command -v $(PYTHON) >/dev/null || { echo "Blöf needs Python 3.11 or later, and found no $(PYTHON)." >&2; exit 1; }
	@$(PYTHON) -m tools.prepare build

tools-serve: tools-build
	@$(PYTHON) -m tools.prepare serve

tools-dev: tools-serve
	@$(PYTHON) -m tools.prepare dev browser
