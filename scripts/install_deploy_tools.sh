#!/usr/bin/env bash
# Installs the programs that `make test-deploy` and `make test-clients` run into DIR/bin, unless
# they are there already. conda-forge's prometheus lacks promtool: install Debian's for that.
set -euo pipefail
if [[ $# -ne 1 || -z $1 ]]; then
  echo "Usage: $0 DIR" >&2
  exit 2
fi
prefix=$(realpath -m -- "$1")
packages=(
  docker-compose=5.5.1
  etcd=3.4.16
  grpcurl=1.9.3
  kubernetes-client=1.34.3
  kubernetes-server=1.34.3
  kustomize=5.8.1
)

missing=()
for package in "${packages[@]}"; do
  compgen -G "$prefix/conda-meta/${package/=/-}-*.json" > /dev/null || missing+=("$package")
done
[[ ${#missing[@]} -gt 0 ]] || exit 0

if ! command -v micromamba > /dev/null; then
  echo "micromamba was not found. Install it, or put these on PATH yourself: ${missing[*]}" >&2
  exit 1
fi
if [[ -d $prefix/conda-meta ]]; then action=install; else action=create; fi
micromamba "$action" --yes --quiet --prefix "$prefix" \
  --override-channels --channel conda-forge "${packages[@]}"
