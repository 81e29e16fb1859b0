#!/bin/sh
# Installs roost from a clone of the last commit, and runs the quick start in a folder far from any source.
set -eu

source=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)
work=$(mktemp -d)
dev=
trap '[ -z "$dev" ] || { kill "$dev"; wait "$dev"; }; rm -rf "$work"' EXIT

git clone --quiet "file://$source" "$work/clone"
GOBIN="$work/bin" CGO_ENABLED=0 go -C "$work/clone" install ./cmd/roost
cp "$work/clone/examples/support/agent.yaml" "$work/example.yaml"
rm -rf "$work/clone"

# Nothing of the user's own is reached: no server, database, provider or Ollama.
unset ROOST_URL ROOST_API_KEY ROOST_DATABASE_URL ROOST_CONFIG OPENAI_API_KEY ANTHROPIC_API_KEY
export PATH="$work/bin:$PATH" ROOST_DATA_DIR="$work/data" ROOST_LISTEN=127.0.0.1:0 OLLAMA_HOST=127.0.0.1:1
mkdir "$work/project"
cd "$work/project"

roost init
roost dev -f agents >dev.log 2>&1 &
dev=$!
until grep -q 'support: version 1' dev.log; do
	if ! kill -0 "$dev" 2>/dev/null || grep -q 'save again' dev.log; then
		cat dev.log
		exit 1
	fi
	sleep 0.2
done
roost run support "Where is order ORD-10442?" | grep 'is shipped'
roost test -f agents

roost apply -f "$work/example.yaml"
roost run support "Where is order ORD-10442?" | grep 'is shipped'
