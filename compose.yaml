# Potluck behind Caddy, with HTTPS. See docs/hosts/container.md.
#
#   echo DOMAIN=cards.example.com > .env
#   docker compose up -d                      # tables in SQLite
#   docker compose --profile postgres up -d   # or in PostgreSQL
name: potluck

services:
  potluck:
    build: .
    restart: unless-stopped
    init: true
    environment:
      POTLUCK_PUBLIC_URL: https://${DOMAIN:?Put DOMAIN=cards.example.com in a file named .env}/
      # No port is published, so requests come through Caddy, from a private address.
      POTLUCK_TRUST_PROXY: uniquelocal
      POTLUCK_PASSPHRASE: ${POTLUCK_PASSPHRASE:-}
      POTLUCK_KEEP_DAYS: ${POTLUCK_KEEP_DAYS:-}
      POTLUCK_BACKUP_HOURS: ${POTLUCK_BACKUP_HOURS:-}
      POTLUCK_KEEP_BACKUPS: ${POTLUCK_KEEP_BACKUPS:-}
    volumes:
      - data:/data
      - postgres-socket:/run/postgresql
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:-}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - potluck

  # It has no network, and so needs no password: Potluck reaches it through a socket in a shared volume.
  postgres:
    profiles: [postgres]
    image: docker.io/library/postgres:17
    restart: unless-stopped
    network_mode: none
    environment:
      POSTGRES_USER: potluck
      POSTGRES_HOST_AUTH_METHOD: trust
    # A profile cannot change another service's settings, so this leaves DATABASE_URL where deploy/potluck.sh finds it.
    entrypoint:
      - sh
      - -c
      - >-
        echo 'postgres://potluck@/potluck?host=/run/postgresql' > /run/postgresql/potluck-url &&
        exec docker-entrypoint.sh postgres
    volumes:
      - postgres:/var/lib/postgresql/data
      - postgres-socket:/run/postgresql
    healthcheck:
      # Over TCP, because the server that first sets the database up answers on the socket and then stops.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=potluck]
      interval: 5s
      start_period: 60s

volumes:
  data:
  certificates:
  postgres:
  postgres-socket:
