# What the steps share. They run inside the container.
set -euo pipefail
trap 'echo "Failed: $BASH_COMMAND"; journalctl --no-pager -n 40 -u caddy -u "locksmith-sites*"' ERR
cd /root
export DEBIAN_FRONTEND=noninteractive CURL_CA_BUNDLE=/root/root.pem

step() { echo "== $*"; }
get() { curl --silent --show-error --max-time 60 "$@"; }

# comes_to_say URL WORDS
comes_to_say() {
  for _ in $(seq 60); do
    if [[ $(get --location "$1" 2>&1) == *"$2"* ]]; then return; fi
    sleep 0.5
  done
  return 1
}

# api NAME PATH [CURL'S FLAGS], with the cookie of that editor.
api() { get --fail-with-body --cookie "$1.jar" --header "origin: https://$1" "https://$1/_editor/api/$2" "${@:3}"; }
publish() { api "$1" publish --json "$(api "$1" overview | jq '{revision}')"; }

# restore NAME ZIP
restore() {
  parcel=$(api "$1" restore/upload --data-binary "@$2")
  api "$1" restore/accept --json "$(api "$1" restore/plan --json "$parcel" | jq "$parcel + {shown}")"
  publish "$1"
}
