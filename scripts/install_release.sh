#!/usr/bin/env bash
# Installs a commit of this repository, with its own pins: its files in FOLDER/source, and a
# virtual environment in FOLDER/venv. A folder that this same script filled is left as it is.
# Usage: install_release.sh COMMIT FOLDER
set -euo pipefail
commit=$1
folder=$(realpath -m "$2")
cd "$(dirname "$0")/.."
cmp -s scripts/install_release.sh "$folder/installed" && exit

if ! git cat-file -e "$commit^{commit}" 2>/dev/null; then
  echo "Release $commit is not in this clone's history. In a shallow clone, run: git fetch --unshallow" >&2
  exit 1
fi
rm -rf "$folder/installed" "$folder/source" "$folder/venv"
mkdir -p "$folder/source"
git archive "$commit" | tar -x -C "$folder/source"
.venv/bin/uv venv --quiet --python .venv/bin/python "$folder/venv"
.venv/bin/uv pip install --quiet --python "$folder/venv" \
  --constraints "$folder/source/constraints.txt" "$folder/source[agent-sdk,test]"
cp scripts/install_release.sh "$folder/installed"
