name: pipsandpins

services:
  pipsandpins:
    build:
      context: ..
      dockerfile: config/Dockerfile
    # Each comes from your shell or from config/.env. pipsandpins.example.toml explains them.
    environment:
      PIPS_DATABASE:
      PIPS_TURN_SECONDS:
      PIPS_COMMANDS_PER_MINUTE:
      PIPS_PRIVACY_URL:
      PIPS_HTTP_PORT: ${PIPS_HTTP_PORT:-8080}
      PIPS_HTTP_HOST:
      DISCORD_TOKEN:
      DISCORD_TOKEN_FILE:
      DISCORD_API_URL:
      DISCORD_SHARD_TOTAL:
      DISCORD_SHARDS:
      TELEGRAM_TOKEN:
      TELEGRAM_TOKEN_FILE:
      TELEGRAM_API_URL:
      HTTPS_PROXY:
      HTTP_PROXY:
      NO_PROXY:
    healthcheck:
      test: [CMD, /app/docker-entrypoint.sh, health]
      interval: 30s
      timeout: 10s
      start_period: 3m
    volumes:
      - data:/app/data
      - backups:/app/backups
    # The image's entry point spaces restarts two minutes apart.
    restart: unless-stopped
    stop_grace_period: 1m
    init: true
    read_only: true
    # SQLite unpacks its native library here.
    tmpfs:
      - /tmp:exec
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

# A new installation sets PIPS_VOLUMES=pipsandpins in config/.env. See CHANGELOG.md for an older one.
volumes:
  data:
    name: ${PIPS_VOLUMES:-config}_data
  backups:
    name: ${PIPS_VOLUMES:-config}_backups
