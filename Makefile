# Each target installs what it needs; see scripts/install-tools.

POPOMINO_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/popomino
export POPOMINO_TOOLS

# Native builds use your own Rust. This path adds one for wasm32, if yours could not be taught it.
WITH_WASM = PATH="$(POPOMINO_TOOLS)/bin:$(POPOMINO_TOOLS)/rust/bin:$(POPOMINO_TOOLS)/trunk/bin:$$PATH"
CARGO = $(if $(shell command -v cargo),,$(WITH_WASM)) cargo
WASM_CRATES = -p popomino-wasm -p popomino-bench
NODE_BIN = node_modules/.bin
# Holds a Node only if yours was too old.
export PATH := $(POPOMINO_TOOLS)/node/bin:$(PATH)
# With its usual shell, macOS's make runs a plain command itself, and does not look in that PATH.
SHELL := bash
WEB_SOURCES = index.html www e2e scripts/build scripts/bench
EXAMPLE = $(CARGO) run --quiet -p popomino-wasm --example
TABLES = formats modules
PORT ?= 8080

.PHONY: serve site declarations types build package test test-rust lint lint-rust lint-web format bench
.PHONY: publish-dry-run wasm-tools node-tools browser-tools

# Under `make -j`, cargo would look for make's job server and warn that it cannot reach it.
unexport MAKEFLAGS MFLAGS

wasm-tools:
	@scripts/install-tools wasm

node-tools:
	@scripts/install-tools node

# Both may call apt, which cannot run twice at once.
browser-tools: node-tools
	@scripts/install-tools browsers markdown

serve: wasm-tools node-tools
	@echo "popomino: once it is built, the page is at http://127.0.0.1:$(PORT)/"
	$(WITH_WASM) trunk serve --skip-version-check --port $(PORT)

site: wasm-tools node-tools
	$(WITH_WASM) trunk build --skip-version-check

# The TypeScript of the data that the modules take and give, and the tables in www/generated.
declarations: types
	for table in $(TABLES); do $(EXAMPLE) tables $$table > www/generated/$$table.js; done

types: wasm-tools
	@mkdir -p target/declarations/wasm
	$(EXAMPLE) declarations > target/declarations/wasm/types.d.ts

build: site
	node scripts/build/site.js

package: build types
	node scripts/build/package.js

# All that a release does, but for the uploads.
publish-dry-run: package
	$(CARGO) publish --workspace --locked --dry-run
	npm publish ./target/package --dry-run

# The manual's examples run the binary that `cargo test` builds.
test: test-rust build types browser-tools
	PATH="$$PATH:$(POPOMINO_TOOLS)/markdown/bin" node --test --test-concurrency=2 --test-reporter=spec e2e/*.test.js

test-rust: wasm-tools
	$(CARGO) test

lint: lint-rust lint-web

lint-rust: wasm-tools
	$(CARGO) fmt --all --check
	$(CARGO) fmt --manifest-path fuzz/Cargo.toml --check
	$(CARGO) clippy --workspace --all-targets -- -D warnings
	@# Naming a library spares clippy from compiling libFuzzer, which it never links.
	CUSTOM_LIBFUZZER_PATH=unused/libfuzzer.a $(CARGO) clippy --manifest-path fuzz/Cargo.toml \
		--target-dir target -- -D warnings
	$(WITH_WASM) cargo clippy $(WASM_CRATES) --target wasm32-unknown-unknown -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc -p popomino-core --no-deps

# tsc checks the JavaScript against the declarations that are generated from Rust.
lint-web: site types
	for table in $(TABLES); do $(EXAMPLE) tables $$table | diff - www/generated/$$table.js || exit; done
	$(NODE_BIN)/prettier --check --log-level warn $(WEB_SOURCES)
	$(NODE_BIN)/oxlint --deny-warnings www e2e scripts
	$(NODE_BIN)/tsc

format: node-tools
	$(CARGO) fmt --all
	$(NODE_BIN)/prettier --write --log-level warn $(WEB_SOURCES)

# ONLY=chain/ picks workloads by name. PEER='command' times another program in the same run.
# GAMES=200 sets the length of the coach's match.
bench: wasm-tools browser-tools
	$(CARGO) build --profile fast -p popomino-bench --example native --example match --example methods
	$(WITH_WASM) cargo build --profile fast -p popomino-bench --target wasm32-unknown-unknown
	$(WITH_WASM) wasm-bindgen --target web --out-dir target/bench \
		target/wasm32-unknown-unknown/fast/popomino_bench.wasm
	node scripts/bench/run.js
