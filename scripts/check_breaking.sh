#!/usr/bin/env bash
# Fails if protos/ would break a caller of the released contract, or of origin/main.
# With --release, protos/ then becomes the released contract.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PWD/.venv/bin:$PATH"
released=tests/contract/released.binpb
if [[ $# -gt 1 || ${1:---release} != --release ]]; then
  echo "Usage: $0 [--release]" >&2
  exit 2
fi

compare() {
  buf breaking --against "$1" && return
  echo "protos/ does not pass against $2. Keep what is there, and add beside it." >&2
  exit 1
}

# In a fresh clone of main, origin/main is the commit under test, so only this check can fail.
compare "$released" "the released contract"

if git rev-parse --quiet --verify origin/main > /dev/null 2>&1; then
  main=$(mktemp -d)
  trap 'rm -rf "$main"' EXIT
  git archive origin/main buf.yaml protos | tar --extract --directory "$main"
  compare "$main" "origin/main (merge it first, if you are behind)"
fi

if [[ $# -eq 1 ]]; then
  buf build --exclude-source-info --output "$released"
fi
