#!/bin/sh
# Runs every fuzz target in turn. Usage: test/fuzz.sh [time for each, 1m by default] [more flags of go test]
# An input that fails is saved under its package's testdata, where it then runs as an ordinary test.
set -eu
cd "$(dirname "$0")/.."
each=${1:-1m}
[ $# -eq 0 ] || shift

failed=
for target in $(git grep --untracked -o '^func Fuzz[A-Za-z0-9_]*' -- '*_test.go' | sed 's/:func /:/'); do
	echo "== $target"
	go test "./$(dirname "${target%:*}")" -run '^$' -fuzz "^${target#*:}\$" -fuzztime "$each" "$@" || failed="$failed $target"
done
[ -z "$failed" ] || { echo "failed:$failed" >&2; exit 1; }
