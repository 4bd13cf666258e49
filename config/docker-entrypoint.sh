#!/bin/sh
# Docker restarts a failed container within seconds, and Discord resets a token after 1,000 log-ins in a day.
# So a start waits until two minutes have passed since the last one, which allows 720.
set -eu
if [ "${1:-}" = run ]; then
    since=$(($(date +%s) - $(date -r data/.started +%s 2>/dev/null || echo 0)))
    if [ "$since" -ge 0 ] && [ "$since" -lt 120 ]; then
        echo "pipsandpins: last started $since s ago; waiting $((120 - since)) s" >&2
        sleep $((120 - since))
    fi
    touch data/.started
fi
exec java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms96m -Xmn56m -XX:SurvivorRatio=4 -Xmx256m -jar pipsandpins.jar "$@"
