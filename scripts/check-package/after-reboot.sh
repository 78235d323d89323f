source /root/steps/visitor.sh

step "After a reboot"
comes_to_say https://www.my-firm.co.uk "Wren Locks"
comes_to_say https://second.co.uk "Harbour Locks"
[ "$(api edit.my-firm.co.uk overview | jq -r .firm)" = "Wren Locks" ]
systemctl is-active locksmith-sites-backup.timer

step "Removing a firm, and then the package"
locksmith-site remove second.co.uk
comes_to_say http://127.0.0.1:3080/_certificate?domain=second.co.uk "no site"
find /srv/locksmith-sites /var/backups/locksmith-sites | sort >before.txt
apt purge --yes locksmith-site >apt.log 2>&1
find /srv/locksmith-sites /var/backups/locksmith-sites | sort | cmp before.txt
if systemctl is-active --quiet locksmith-sites; then false; fi
systemctl restart caddy
