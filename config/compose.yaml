services:
  pipsandpins:
    build:
      context: ..
      dockerfile: config/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      TELEGRAM_TOKEN: ${TELEGRAM_TOKEN:-}
    volumes:
      - data:/app/data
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

volumes:
  data:
