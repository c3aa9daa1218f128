#!/bin/sh
# Usage: need.sh PACKAGE CHECK...
# Installs a system package unless the check succeeds. Without the rights to, it prints the line to run.
set -eu
package=$1
shift
"$@" >/dev/null 2>&1 && exit

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    echo "==> Installing $package"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$package"
else
    echo "This needs $package. Run the line below, or your system's equivalent, and try again:" >&2
    echo "    sudo apt-get install $package" >&2
    exit 1
fi
