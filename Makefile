.DEFAULT_GOAL := help
.PHONY: help packages build dev test test-race test-raced test-unraced test-clients test-lasting test-typescript test-python test-guides test-packages test-live chaos chaos-mutations failover fuzz lint lint-clients lint-typescript lint-python generate generate-python check-generated
.PHONY: console check-console lint-console test-console test-monitoring test-s3 test-openapi test-a2a-tck test-mcp-auth release bench bench-embedder test-embedder catalogue

GOLANGCI_LINT ?= bin/golangci-lint
CLIENT_PACKAGES := test/clients/node_modules/.package-lock.json
TS_PACKAGES := sdk/typescript/node_modules/.package-lock.json examples/chat/node_modules/.package-lock.json examples/use-chat/node_modules/.package-lock.json
TS_PACKAGES += examples/two-tenants/node_modules/.package-lock.json
CONFORMANCE_PACKAGES := test/clients/conformance/node_modules/.package-lock.json
CONSOLE_PACKAGES := web/node_modules/.package-lock.json
PYTHON_TOOLS := bin/python/installed
PKG ?= ./...

# Roost needs no cgo, and with one setting the build, the linter and the tests share what has been compiled.
export CGO_ENABLED := 0

# Property tests try the same cases on every run. RAPID_SEED=0 tries new ones.
export RAPID_SEED ?= 1

# The race detector is for the packages whose tests run Roost's goroutines side by side. It would only slow the others down.
# Those that need the whole server or its providers compiled once more, or that start jq's workers, are left to make test-race.
CONCURRENT := $(addprefix %/,domain/access internal/serving/server internal/outside/mcp sdk sdk/worker)
RACED = $(filter $(CONCURRENT),$(shell go list $(PKG)))
UNRACED = $(filter-out $(CONCURRENT),$(shell go list $(PKG)))

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: ## Build bin/roost
	go build -o bin/roost ./cmd/roost

console: $(CONSOLE_PACKAGES) ## Build the console into web/dist, which is committed; needs Node 20
	npm --prefix web run build

release: ## Cross-compile for Linux and macOS into bin/release; PLATFORMS=linux/arm64 narrows it
	deploy/release.sh

packages: $(CLIENT_PACKAGES) $(TS_PACKAGES) $(CONSOLE_PACKAGES) $(PYTHON_TOOLS) ## Install what the console, the client tests and their linters need

dev: build ## Serve on this machine, with a Postgres of Roost's own
	bin/roost dev

test: ## Run the tests; RACE=1 adds the race detector, PKG=./domain/... narrows them
ifeq ($(RACE),1)
	@$(MAKE) --no-print-directory --jobs=2 test-raced test-unraced
else
	go test $(PKG)
endif

# Side by side, since the chaos tests mostly wait.
test-raced:
	@$(if $(RACED),CGO_ENABLED=1 go test -race $(RACED))
test-unraced:
	@$(if $(UNRACED),go test $(UNRACED))

test-race: ## Run the tests of the API, its doors, the router and triggers under the race detector, which takes minutes
	CGO_ENABLED=1 go test -race -timeout 30m ./test/api ./test/doors ./domain/routing ./domain/triggers

test-clients: build $(CLIENT_PACKAGES) $(PYTHON_TOOLS) ## Test bin/roost with real GraphQL, OpenAI and MCP clients; needs Node 20 and Python 3.11
	npm --prefix test/clients test

test-lasting: build $(CLIENT_PACKAGES) ## Follow a five-minute answer on one connection of each kind, on default settings; needs Node 20
	LASTING_SECONDS=300 node --test --test-reporter=spec test/clients/lasting.test.js

test-typescript: build $(TS_PACKAGES) ## Compile and pack the TypeScript client, and test it and the chat examples; needs Node 20 and Chromium
	npm --prefix sdk/typescript test

test-python: build $(PYTHON_TOOLS) ## Build the Python SDK's wheel, install it outside the checkout and test it; needs Python 3.11
	sdk/python/tests/run.sh

test-guides: build sdk/typescript/node_modules/.package-lock.json ## Follow the README and the chat guide, as make test does the other guides; needs Node 20 and Chromium
	ROOST_BINARY=$(CURDIR)/bin/roost go test ./test/guides -count=1 -run '^Test(Chat|Readme)$$' -all

test-packages: ## Install the last commit's binary and SDKs elsewhere, from packages and a git URL, and use each; needs Node 20 and Python 3.11
	test/packages.sh

test-console: build $(CONSOLE_PACKAGES) ## Test the console that is in web/dist, and the playground; needs Node 20 and Chromium
	npm --prefix web test

test-monitoring: ## Test the alerts and the dashboard's queries; needs prometheus and promtool
	promtool test rules deploy/monitoring/alerts_test.yml
	go test ./test/api -count=1 -run '^TestPrometheus' -prometheus

test-s3: ## Test files in a bucket, on a real S3 server; needs SeaweedFS's weed
	go test ./test/chaos -count=1 -run '^TestBucket$$' -s3

test-openapi: bin/openapi/api.github.com.json ## Test GitHub's OpenAPI document and measure the tool search; needs npm; STRIPE=<a spec3.yaml> adds Stripe's
	go test ./test/api ./internal/cli -p 1 -count=1 -v -run '^TestGitHub' -github=$(abspath $<)
	$(if $(STRIPE),go test ./test/api -count=1 -v -run '^TestStripe' -stripe=$(abspath $(STRIPE)))
	go run ./bench/toolsearch $<

bin/openapi/api.github.com.json:
	mkdir -p $(@D)
	cd $(@D) && tar xzf "$$(npm pack --silent @octokit/openapi@23.0.2)" --strip-components=2 package/generated/$(@F)

test-embedder: ## Test both built-in models, and Arm's kernels; downloads 480 MB at first; needs qemu-aarch64
	go test ./internal/outside/minilm -count=1 -multilingual
	GOARCH=arm64 go test ./internal/outside/minilm/... -count=1 -exec 'qemu-aarch64 -cpu max' -run 'Kernel|Exact|Norm'

test-a2a-tck: ## Run A2A's own test kit at level "must"; TCK=<a checkout of a2aproject/a2a-tck>; needs Python 3.11
	$(if $(TCK),,$(error give the path of a checkout as TCK=))
	python3 -m venv bin/tck
	bin/tck/bin/pip install --quiet --disable-pip-version-check --editable $(abspath $(TCK))
	go test ./test/doors -count=1 -v -run '^TestA2ATCK$$' -tck=$(abspath $(TCK)) -tck.python=$(abspath bin/tck/bin/python)

test-mcp-auth: build bin/node22 $(CONFORMANCE_PACKAGES) ## Run MCP's conformance suite for a client's authorization; needs micromamba, for Node 22
	PATH="$(CURDIR)/bin/node22/bin:$$PATH" node test/clients/conformance/run.js

test-live: build $(CLIENT_PACKAGES) ## Talk to small real models and have one use tools; downloads 4 GB at first; PARTS=tools narrows it
	test/live/run.sh $(PARTS)

chaos: ## Run 10,000 executions on three nodes through 100 faults; EXECUTIONS=1000 FAULTS=20 is less, and SEED=0 picks a seed
	go test ./test/chaos -count=1 -v -timeout 60m -run '^TestChaos$$' -chaos.production -chaos.kinds=. \
		-chaos.executions=$(or $(EXECUTIONS),10000) -chaos.faults=$(or $(FAULTS),100) -chaos.seed=$(or $(SEED),1)

chaos-mutations: ## Break the server on purpose in one way after another, and see that a short chaos run finds each
	go test ./test/chaos -count=1 -v -timeout 30m -parallel 2 -run '^TestMutations$$' -chaos.mutations

failover: ## Time 100 takeovers after kill -9, and how nodes get over each fault of Postgres
	go test ./test/chaos -count=1 -v -run '^TestFailoverTimes$$' -failover.kills=100

bench: ## Compare Roost with LangGraph.js, Agno and a bare relay; installs them the first time
	go run ./bench/peers

bench-embedder: bin/onnx/installed ## Compare the built-in embedder's speed with ONNX Runtime's; DATA=<XQuAD file or BEIR folder> its quality
	go build -o bin/bench-embedder ./bench/embedder
	bin/onnx/bin/python bench/embedder/compare.py $(if $(DATA),--data $(DATA))

fuzz: ## Run every fuzz target; FUZZTIME=5m for each
	test/fuzz.sh $(or $(FUZZTIME),1m)

# The linter's cache holds absolute paths. One shared with a checkout that has since gone makes it report generated code.
lint: export GOLANGCI_LINT_CACHE := $(CURDIR)/bin/lint-cache
lint: $(GOLANGCI_LINT) ## Run golangci-lint, building it the first time; takes PKG too
	$(GOLANGCI_LINT) run $(PKG)

lint-clients: $(CLIENT_PACKAGES) ## Run ESLint on the client tests
	npm --prefix test/clients run lint

lint-typescript: $(TS_PACKAGES) ## Run ESLint on the TypeScript client, its tests, the chat examples and the benchmark's peer
	npm --prefix sdk/typescript run lint

lint-console: $(CONSOLE_PACKAGES) ## Check the console's operations, types, lint and formatting
	npm --prefix web run lint

lint-python: $(PYTHON_TOOLS) ## Run Ruff on all the Python, and mypy on the Python SDK
	bin/python/bin/ruff check --no-cache .
	bin/python/bin/ruff format --no-cache --check --quiet sdk/python
	cd sdk/python && ../../bin/python/bin/mypy --cache-dir ../../bin/mypy-cache

generate: generate-python ## Regenerate the generated code
	go generate ./...

generate-python: $(PYTHON_TOOLS) ## Regenerate the Python SDK's types, its operations and its sync client
	bin/python/bin/python sdk/python/generate.py

catalogue: ## Refresh the catalogue of models from LiteLLM's list; LIST=<URL or file> names a copy of it
	go run ./tools/catalogue $(if $(LIST),-list $(LIST))

# Compares the files before and after, so that it works with uncommitted changes too.
check-generated: ## Fail if the generated code was out of date
	@set -e; before=$$(mktemp); trap 'rm -f "$$before"' EXIT; \
	sums() { git ls-files -z --cached --others --exclude-standard | xargs -0 cksum 2>/dev/null | sort -k 3; }; \
	git rev-parse --git-dir >/dev/null; \
	sums >"$$before"; \
	$(MAKE) --no-print-directory generate; \
	sums | diff "$$before" - || { echo "The files above were out of date and are now regenerated: commit them." >&2; exit 1; }

check-console: $(CONSOLE_PACKAGES) ## Fail if web/dist is not what its source builds
	@set -e; built=$$(mktemp -d); trap 'rm -rf "$$built"' EXIT; \
	npm --prefix web run --silent build -- --outDir "$$built" --emptyOutDir --logLevel warn; \
	diff -rq web/dist "$$built" || { echo "web/dist is out of date: run make console, and commit it." >&2; exit 1; }

bin/node22:
	micromamba create --yes --quiet --prefix $(CURDIR)/$@ --override-channels --channel conda-forge nodejs=22

# The linter has a module of its own, to keep its requirements out of Roost's.
bin/golangci-lint: tools/lint/go.mod tools/lint/go.sum
	go -C tools/lint build -o ../../$@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint
	@touch $@

$(CLIENT_PACKAGES) $(TS_PACKAGES) $(CONSOLE_PACKAGES) $(CONFORMANCE_PACKAGES): %/node_modules/.package-lock.json: %/package-lock.json
	npm --prefix $* ci --no-audit --no-fund

# The list is complete, so nothing is left to resolve. Compiling would take most of the time, for modules never imported.
$(PYTHON_TOOLS): test/clients/requirements.txt
	python3 -m venv bin/python
	bin/python/bin/pip install --quiet --disable-pip-version-check --no-deps --no-compile --requirement $<
	@touch $@

bin/onnx/installed: bench/embedder/requirements.txt
	python3 -m venv bin/onnx
	bin/onnx/bin/pip install --quiet --disable-pip-version-check --no-compile --requirement $<
	@touch $@
