#!/bin/bash
# check-package.sh OLD.deb NEW.deb: follows docs/deployment.md in a fresh Debian 12 container, booted with systemd.
# It needs root, debootstrap and systemd-container. The container has no network, and Pebble gives its certificates.
set -euo pipefail
[ $# = 2 ] || { echo "usage: $0 OLD.deb NEW.deb" >&2; exit 2; }
checkout=$(realpath "$(dirname "$0")/..")
root=$(mktemp -d)/debian
nspawn=(systemd-nspawn --quiet --register=no --keep-unit --directory "$root")
booted=

halt() {
  if [ -n "$booted" ]; then kill "$booted" && wait "$booted" || true; fi
  booted=
}
trap 'halt; rm -rf --one-file-system "${root%/*}"' EXIT

inside() { nsenter --target "$(pgrep --parent "$booted" --exact systemd)" --all env -i PATH=/usr/sbin:/usr/bin HOME=/root "$@"; }

boot() {
  "${nspawn[@]}" --boot --private-network --console=passive >/dev/null 2>&1 &
  booted=$!
  for _ in $(seq 120); do
    if inside systemctl is-system-running 2>/dev/null | grep -qx 'running\|degraded'; then return; fi
    sleep 0.5
  done
  echo "The container did not boot." >&2 && exit 1
}

# DEBIAN_ROOT names what an earlier debootstrap made, to save two minutes.
if [ -n "${DEBIAN_ROOT:-}" ]; then
  cp -a "$DEBIAN_ROOT" "$root"
else
  debootstrap --variant=minbase --include=systemd,systemd-sysv,dbus bookworm "$root"
fi
"${nspawn[@]}" --pipe sh -ec 'apt-get update -qq && apt-get install -qq --yes curl jq pebble && apt-get install -qq --yes --download-only caddy' >/dev/null
echo "127.0.0.1 localhost" >"$root/etc/hosts"
mkdir "$root/root/new"
cp "$1" "$root/root/"
cp "$2" "$root/root/new/"
cp -r "$checkout/scripts/check-package" "$root/root/steps"
cp -r "$checkout/tests/fixtures/format-1" "$root/root/content"

boot
inside bash /root/steps/before-reboot.sh
halt
boot
inside bash /root/steps/after-reboot.sh
echo "The package passed."
