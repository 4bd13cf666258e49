name: pipsandpins

services:
  pipsandpins:
    build:
      context: ..
      dockerfile: config/Dockerfile
    # Each comes from your shell or from config/.env. pipsandpins.example.toml explains them.
    environment:
      PIPS_DATABASE:
      PIPS_BACKUPS:
      PIPS_BACKUP_DIR: ${PIPS_BACKUP_DIR:-/app/backups}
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
      JAVA_OPTS:
    healthcheck:
      test: [CMD, /app/docker-entrypoint.sh, health]
      interval: 30s
      timeout: 10s
      start_period: 3m
    volumes:
      - data:/app/data
      - backups:/app/backups
      # For DISCORD_TOKEN_FILE=/run/secrets/discord_token, and the same for Telegram.
      - ./secrets:/run/secrets:ro
    logging:
      driver: local
      options:
        max-size: 10m
        max-file: "3"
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

# There is no default, since a wrong one would start the bot on an empty database or on another project's.
volumes:
  data:
    name: "${PIPS_VOLUMES:?add PIPS_VOLUMES=pipsandpins to config/.env, or PIPS_VOLUMES=config if the bot has run without it}_data"
  backups:
    name: "${PIPS_VOLUMES:?add PIPS_VOLUMES=pipsandpins to config/.env, or PIPS_VOLUMES=config if the bot has run without it}_backups"
