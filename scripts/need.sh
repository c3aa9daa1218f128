#!/bin/sh
# Usage: need.sh PACKAGE...
# Installs the system packages that are missing. Without the rights to, it prints the one line to run.
set -eu

has() {
    case $1 in
    postgresql) command -v initdb || ls /usr/lib/postgresql/*/bin/initdb ;;
    python3-venv) python3 -c 'import ensurepip' ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

missing=
for package; do
    has "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

if [ "$(id -u)" = 0 ] && has apt-get; then
    echo "==> Installing$missing"
    apt-get update -qq
    # shellcheck disable=SC2086
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing
else
    echo "Some system packages are missing. Run this, or your system's equivalent, and try again:" >&2
    echo "    sudo apt-get install$missing" >&2
    exit 1
fi
