# The first that is new enough is used. `make PYTHON=...` names one.
PYTHONS := $(if $(PYTHON),'$(PYTHON)',python3 $(addprefix python3.,11 12 13 14 15 16 17 18 19) python)
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n 2
FETCH_IMAGE ?= yes
NPM := $(shell command -v npm)

.PHONY: play web test lint test-device bench soak hardware runtimes catalogues pictures always

play: .venv/for-play
	$(BIN)/zipbox sim --sample

web: .venv/for-play
	$(BIN)/zipbox web

test: lint runtimes
	$(PYTEST) -m "not device and not soak"

lint: .venv/for-tests .venv/pico-types $(if $(NPM),node_modules)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
ifdef NPM
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc
else
	@echo "The JavaScript was not checked: that needs Node.js with npm."
endif

# These and the soak's tests are handed out singly, so that long ones do not queue for one core.
test-device: runtimes
	$(PYTEST) -m device --maxschedchunk 1

bench: runtimes
	$(BIN)/python -m tests.bench

soak: runtimes
	$(PYTEST) -m soak --maxschedchunk 1

catalogues: .venv/for-play
	$(BIN)/python -m tools.catalogues

pictures: .venv/for-play
	$(BIN)/python -m tools.pictures

hardware:
	$(MAKE) -C hardware

# Any of them may be out of reach. The tests that need it then skip, and say how to get it.
runtimes: .venv/for-tests
	-$(BIN)/python -m zipbox.web.runtime
	-$(BIN)/python -m tools.browser
ifeq ($(FETCH_IMAGE),yes)
	-$(BIN)/python -m zipbox.install.image
endif

node_modules: package.json
	npm install --silent --no-audit --no-fund --no-package-lock
	touch $@

# Only the modules that CPython lacks: the rest of these stubs would hide its own.
.venv/pico-types: .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --upgrade --target $@.all "micropython-rp2-rpi-pico-stubs==1.25.*"
	rm -rf $@ && mkdir $@
	cd $@.all && cp -R machine.pyi micropython.pyi vfs.pyi rp2 _mpy_shed ../pico-types
	cp $@.all/time.pyi $@/utime.pyi

# An environment is made afresh if it is missing, broken, or from a Python that is too old.
.venv/pyvenv.cfg .venv-hardware/pyvenv.cfg: always
	@{ $(@D)/bin/python $(NEW_ENOUGH) && $(@D)/bin/pip --version; } >/dev/null 2>&1 && exit; \
	for python in $(PYTHONS); do \
		$$python $(NEW_ENOUGH) >/dev/null 2>&1 || continue; \
		echo "$$python -m venv $(@D)"; \
		rm -rf $(@D) && $$python -m venv $(@D) && exit; \
		rm -rf $(@D); \
	done; \
	echo "Zipbox needs Python 3.11 or later with its venv module, and $(if $(PYTHON),$(PYTHON) is not that,there is none on the PATH)." >&2; \
	echo "Install one (on Debian or Ubuntu, also python3-venv), or name it: make PYTHON=/path/to/python" >&2; \
	exit 1

.venv/for-play: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/for-tests: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@ .venv/for-play
