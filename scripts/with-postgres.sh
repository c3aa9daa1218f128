#!/bin/sh
# Usage: with-postgres.sh COMMAND...
# Runs a command beside a throwaway PostgreSQL, whose URL is in ERRATA_TEST_POSTGRES. It listens on no port.
set -eu

# One test opens 2,000 connections at once.
ulimit -n "$(ulimit -Hn)"

"$(dirname "$0")/need.sh" postgresql
# Debian keeps the server's programs off the PATH.
bin=$(dirname "$(command -v initdb || printf '%s\n' /usr/lib/postgresql/*/bin/initdb | tail -n 1)")

folder=$(mktemp -d /tmp/errata-postgres.XXXXXX)
# PostgreSQL refuses to run as root.
as_owner=
if [ "$(id -u)" = 0 ]; then
    chown nobody "$folder"
    as_owner="runuser -u nobody --"
fi
postgres() {
    program=$1
    shift
    (cd "$folder" && $as_owner "$bin/$program" --pgdata data "$@" >/dev/null)
}
trap 'postgres pg_ctl stop --mode immediate || true; rm -rf "$folder"' EXIT
trap 'exit 130' INT TERM

postgres initdb --username errata --auth trust --encoding UTF8 --no-locale --no-sync
postgres pg_ctl start --wait --log log --options "-c listen_addresses= -c unix_socket_directories=$folder -c max_connections=400"
ERRATA_TEST_POSTGRES="postgres://errata@localhost/postgres?host=$folder" "$@"
