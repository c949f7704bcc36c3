#!/usr/bin/env bash
# Fails if the committed stubs or the reference page are not what protos/ generates.
set -euo pipefail
cd "$(dirname "$0")/.."
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT

cp -R clients/python/stillcart "$fresh"
scripts/generate.sh "$fresh"
if ! diff --recursive --brief --exclude __pycache__ clients/python/stillcart "$fresh/stillcart" ||
  ! diff --brief docs/reference.md "$fresh/reference.md"; then
  echo "What is generated from protos/ is stale. Run: make generate" >&2
  exit 1
fi
