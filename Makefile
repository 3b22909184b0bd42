# A thin front for CMake and the scripts. Each target first installs what it lacks.
BOARD ?= examples/board.txt
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 300
PORT ?= 8000
# Commits for the benchmark to build and compare with, oldest first.
RELEASES ?=
# Debian's own, which sees the packages that apt installs.
PYTHON ?= /usr/bin/python3

VERSION = $(shell sed -n 's/.*define NQ_VERSION "\(.*\)"/\1/p' include/nqcheck.h)
BUILD = @scripts/build
CHECKED = -DNQ_TESTS=ON -DNQ_WERROR=ON
CTEST = ctest --output-on-failure --no-tests=error --parallel 2
# TSan and Wine can fail to start under address randomisation, which some containers will not turn off.
FIXED_ADDRESSES = $$(setarch -R true 2>/dev/null && echo setarch -R)

.NOTPARALLEL:
.PHONY: all run test test-python test-solvers test-install test-arm test-windows lint prove fuzz coverage \
	web serve test-web bench install uninstall package package-windows clean python-module

all:
	@scripts/need build
	$(BUILD) build all -DCMAKE_INSTALL_PREFIX='$(PREFIX)'

# An incorrect board is an answer, not a failure of the build.
run: all
	@build/nqcheck --explain "$$BOARD" || test $$? -eq 1
export BOARD

test: all test-python
	$(BUILD) build/plain all $(CHECKED)
	cd build/plain && $(CTEST)
	$(BUILD) build/sanitized all $(CHECKED) -DCMAKE_C_COMPILER=clang -DNQ_SANITIZE=address,undefined
	cd build/sanitized && $(CTEST)
	$(BUILD) build/threads test_threads $(CHECKED) -DCMAKE_C_COMPILER=clang -DNQ_SANITIZE=thread
	cd build/threads && $(FIXED_ADDRESSES) $(CTEST) -R test_threads

python-module:
	@scripts/need build python
	@PIP_ROOT_USER_ACTION=ignore $(PYTHON) -m pip -q install --no-build-isolation --no-index --upgrade --target build/site .

test-python: all python-module
	@scripts/need test grade
	PYTHONPATH=build/site $(PYTHON) -m pytest -q -p no:cacheprovider tests/python

test-solvers: all
	@scripts/need test python solvers
	bats tests/solvers

build/pythons/%/bin/python:
	micromamba create --quiet --yes --prefix '$(CURDIR)/build/pythons/$*' --override-channels \
		--channel conda-forge python=$* pip setuptools wheel pytest

test-install: package $(foreach version,3.9 3.12 3.14,build/pythons/$(version)/bin/python)
	@scripts/need test python install
	bats tests/install

build/pythons/windows/python.exe:
	micromamba create --quiet --yes --prefix '$(CURDIR)/$(@D)' --platform win-64 --override-channels \
		--channel conda-forge python=3.11 pip pytest

test-windows: all package-windows
	@scripts/need test wine
	$(FIXED_ADDRESSES) bats tests/windows

test-arm:
	@scripts/need build test arm
	scripts/test-arm

front/web/node_modules: front/web/package-lock.json
	@scripts/need node
	cd front/web && npm ci --ignore-scripts --no-audit --no-fund --loglevel error
	@touch $@

web: front/web/node_modules
	@scripts/need wasm
	$(BUILD) build/wasm all -S front/web/native
	cd front/web && npx --no vite build

serve: web
	cd front/web && npx --no -- vite preview --host localhost --port $(PORT) --logLevel info

test-web: all web
	@scripts/need test browser firefox
	cd front/web && npx --no playwright test

lint: front/web/node_modules
	@scripts/need build test python lint mingw
	$(BUILD) build/lint manual $(CHECKED) -DNQ_FUZZ=ON -DCMAKE_C_COMPILER=clang
	$(BUILD) build/lint objects
	scripts/lint

prove:
	@scripts/need prove
	scripts/prove

fuzz:
	@scripts/need build test
	$(BUILD) build/fuzz fuzzers -DNQ_FUZZ=ON -DCMAKE_C_COMPILER=clang -DNQ_SANITIZE=fuzzer-no-link,address,undefined
	scripts/fuzz $(FUZZ_SECONDS)

coverage:
	@scripts/need build test coverage
	$(BUILD) build/coverage all $(CHECKED) -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=--coverage
	scripts/coverage

bench: all python-module web
	@scripts/need bench browser
	$(BUILD) build/bench all -S bench
	@for commit in $(RELEASES); do scripts/build-release $$commit $(PYTHON) || exit; done
	RELEASES='$(RELEASES)' PYTHONPATH=build/site $(PYTHON) bench/run.py $(ONLY)

install: all
	DESTDIR='$(DESTDIR)' cmake --install build

uninstall: all
	DESTDIR='$(DESTDIR)' scripts/uninstall

package: web
	@scripts/need build package
	$(BUILD) build/package all -DCMAKE_INSTALL_PREFIX=/usr
	$(BUILD) build/package nqcheck-static
	cp build/package/nqcheck-static build/package/nqcheck-$(VERSION)-linux-$$(uname -m)-static
	cd build/package && cpack
	cd build/web && cmake -E tar cf ../package/nqcheck-$(VERSION)-web.zip --format=zip *

package-windows: build/pythons/windows/python.exe
	@scripts/need build python mingw
	scripts/package-windows $(VERSION) build/pythons/windows

clean:
	rm -rf build
