#!/bin/sh
# The `potluck` command in the container.
set -eu

# The postgres profile of compose.yaml leaves its address here. The file outlasts it, so that a later start without the
# profile fails, rather than serve an empty SQLite store.
if [ -z "${DATABASE_URL:-}" ] && [ -f /run/postgresql/potluck-url ]; then
  DATABASE_URL=$(cat /run/postgresql/potluck-url)
  export DATABASE_URL
fi

exec node /app/dist/cli/main.js "$@"
