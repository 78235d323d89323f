source /root/steps/visitor.sh

step "The two commands"
apt install --yes ./locksmith-site_*_amd64.deb >apt.log 2>&1 || { cat apt.log; false; }
locksmith-site add www.my-firm.co.uk | tee added.txt
link=$(tail -n 1 added.txt)

step "DNS records, and Pebble in place of Let's Encrypt"
for name in my-firm.co.uk second.co.uk stranger.co.uk; do echo "127.0.0.1 $name www.$name edit.$name"; done >>/etc/hosts
openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=pebble -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out /etc/pebble.pem 2>/dev/null
jq -n '{pebble: {listenAddress: "127.0.0.1:14000", managementListenAddress: "127.0.0.1:15000", certificate: "/etc/pebble.pem",
  privateKey: "/root/key.pem", httpPort: 80, tlsPort: 443}}' >pebble.json
systemd-run --quiet --setenv=PEBBLE_VA_NOSLEEP=1 --setenv=PEBBLE_WFE_NONCEREJECT=0 pebble -config /root/pebble.json
get --cacert /etc/pebble.pem --retry 20 --retry-delay 1 --retry-connrefused --output root.pem https://127.0.0.1:15000/roots/0 2>/dev/null
sed -i 's|^{$|{\n\tacme_ca https://127.0.0.1:14000/dir\n\tacme_ca_root /etc/pebble.pem|' /etc/caddy/Caddyfile
cp /etc/caddy/Caddyfile edited
systemctl reload caddy

step "The owner chooses a starter, which visitors do not get"
comes_to_say http://my-firm.co.uk "This site is not ready yet"
editor=edit.my-firm.co.uk
get --fail --cookie-jar $editor.jar "$link"
api $editor starter --json '{"starter": "auto"}'
sleep 3
comes_to_say https://www.my-firm.co.uk "This site is not ready yet"
if get https://stranger.co.uk 2>/dev/null; then false; fi

step "A second firm, from a content folder"
second=$(locksmith-site add second.co.uk | tail -n 1)
sed -i 's/"sample"/"live"/; s/example.org/quay.internal/; s/ 496 / 000 /; s/"excluded"/"included"/' content/site.toml
sed -i "s/\[\"Beach hut locks\"\]/[\"Boat lock\"]\nreviews_policy = 'All.'/" content/wording.toml
cp -r content/. /srv/locksmith-sites/second.co.uk/
chown -R locksmith-editor: /srv/locksmith-sites/second.co.uk
comes_to_say https://www.second.co.uk "Harbour Locks"

step "The first firm goes live with the second's daily backup, and publishes an edit"
systemctl start locksmith-sites-backup
restore $editor /var/backups/locksmith-sites/second.co.uk/backup-*.zip
comes_to_say https://www.my-firm.co.uk "Harbour Locks"
api $editor edit --json '{"edits": {"site.toml": [{"path": ["firm", "name"], "before": "Harbour Locks", "after": "Wren Locks"}]}}' >/dev/null
publish $editor
comes_to_say https://www.my-firm.co.uk "Wren Locks"
[[ $(get https://second.co.uk) != *Wren* ]]
echo && locksmith-site list

step "An upgrade and a restart, with visitors and an owner"
visit() { until [ -e done ]; do get --output /dev/null --write-out '%{http_code}\n' "$@" || true; done >>statuses; }
visit https://www.my-firm.co.uk/ &
visit https://second.co.uk/contact &
visit --cookie $editor.jar https://$editor/_editor/api/overview &
apt install --yes ./new/locksmith-site_*_amd64.deb >apt.log 2>&1 || { cat apt.log; false; }
grep '^Unpacking locksmith-site .* over' apt.log
sleep 3
systemctl restart locksmith-sites locksmith-sites-editor
sleep 3
touch done && wait
sort statuses | uniq -c
[ "$(sort -u statuses)" = 200 ]
cmp edited /etc/caddy/Caddyfile

step "No link is in a log"
journalctl >journal.txt
if grep -F -e "${link#*key=}" -e "${second#*key=}" journal.txt; then false; fi
