# Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then: docker compose up -d
services:
  bot:
    build: .
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN in .env}
      DISCORD_GUILD_ID: ${DISCORD_GUILD_ID:-}
      DISCORD_LOCALE: ${DISCORD_LOCALE:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      PUBLIC_URL: ${PUBLIC_URL:-}
      PORT: 8080
      DATABASE_URL: postgres://hanoi@database/hanoi
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    # For the live board, set PUBLIC_URL in .env, and publish the port for your proxy or tunnel:
    # ports: ['127.0.0.1:8080:8080']
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: hanoi
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, hanoi]
      interval: 5s
      retries: 12

volumes:
  database:
