#!/bin/bash
set -eu

# Asks /health without curl, which the image may lack, and without starting a second Java.
if [ "${1:-}" = health ]; then
    exec 3<>"/dev/tcp/127.0.0.1/${PIPS_HTTP_PORT:?}"
    printf 'GET /health HTTP/1.0\r\n\r\n' >&3
    read -r _ status _ <&3
    [ "$status" = 200 ]
    exit
fi

# Docker restarts a failed container within seconds, and Discord resets a token after 1,000 log-ins in a day.
# So a start waits until two minutes have passed since the last one, which allows 720.
if [ "${1:-}" = run ]; then
    since=$(($(date +%s) - $(date -r data/.started +%s 2>/dev/null || echo 0)))
    if [ "$since" -ge 0 ] && [ "$since" -lt 120 ]; then
        echo "pipsandpins: last started $since s ago; waiting $((120 - since)) s" >&2
        sleep $((120 - since))
    fi
    touch data/.started
fi
# shellcheck disable=SC2086
exec java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms96m -Xmn56m -XX:SurvivorRatio=2 -Xmx256m \
    -XX:+ExitOnOutOfMemoryError ${JAVA_OPTS:-} -jar pipsandpins.jar "$@"
