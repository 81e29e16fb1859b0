#!/usr/bin/env bash
# Builds an archive for each platform, and their checksums, in bin/release.
# Go stamps the binaries with the commit's tag, or else with its time and hash.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ ! -d .git || -n $(git status --porcelain) ]]; then
  echo "A release is built in a clone that has no uncommitted changes, so that its version says what is in it." >&2
  exit 1
fi

out=$PWD/bin/release
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
rm -rf "$out"
mkdir -p "$out"
cp LICENSE README.md deploy/roost.service deploy/roost.env.example "$stage"

for platform in ${PLATFORMS:-linux/amd64 linux/arm64 darwin/amd64 darwin/arm64}; do
  os=${platform%/*} arch=${platform#*/}
  CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -buildvcs=true -ldflags='-s -w' -o "$stage/roost" ./cmd/roost
  version=$(go version -m "$stage/roost" | awk '$1 == "mod" { print $3 }')
  (cd "$stage" && tar -czf "$out/roost_${version}_${os}_$arch.tar.gz" -- *)
done

cd "$out"
if command -v sha256sum >/dev/null; then sha256sum -- *.tar.gz; else shasum -a 256 -- *.tar.gz; fi | tee SHA256SUMS
