#!/usr/bin/env bash
# Installs the project as a user would, once from a wheel and once from a git URL (HEAD), and runs
# the demo from each, outside the checkout.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$root/.venv/bin/python" -m build --wheel --outdir dist "$root" > build.log 2>&1 || { cat build.log; exit 1; }
for source in dist/*.whl "git+file://$root"; do
  "$root/.venv/bin/python" -m venv --clear venv
  venv/bin/pip install --quiet --disable-pip-version-check -c "$root/constraints.txt" "$source"
  venv/bin/stillcart demo > demo.log || { cat demo.log; exit 1; }
  echo "The demo runs when installed from $source"
done
