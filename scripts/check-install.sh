#!/usr/bin/env bash
# Installs the committed project outside the checkout, from its crate and from git, and asks each
# binary for a page. It makes release builds, so it is run before a release and not by `npm test`.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$work"' EXIT
# Shared by both installs, so that the dependencies are compiled once.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$work/target}

serves_the_site() {
  "$1/bin/locksmith-site" --listen 127.0.0.1:0 >"$work/output" &
  server=$!
  for _ in {1..100}; do
    grep -q http "$work/output" && break
    sleep 0.1
  done
  page=$(curl --fail --silent --show-error "$(grep -o 'http://.*' "$work/output")/locations/leeds")
  [[ $page == *'<h1>Locksmith in Leeds</h1>'* ]]
  kill "$server"
  wait "$server"
  server=
  echo "$1 serves the site."
}

git clone --quiet "$root" "$work/clone"
cd "$work/clone"
cargo package --locked --no-verify --target-dir "$work/package"
tar --extract --directory "$work" --file "$work"/package/package/locksmith-site-*.crate
cd "$work"

# --config is needed only where V8 cannot be downloaded, and does no harm elsewhere.
crate=$(echo "$work"/locksmith-site-*/)
cargo install --locked --path "$crate" --root from-crate --config "$crate/.cargo/config.toml"
serves_the_site from-crate

cargo install --locked --git "file://$work/clone" --root from-git --config "$work/clone/.cargo/config.toml"
serves_the_site from-git
