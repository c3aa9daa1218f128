#!/bin/sh
# Usage: install-tools.sh FOLDER
# Installs what builds the wasm, unless it is there already. Debug builds take a third of the time and do the job.
set -eu
root=$1

if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
    echo "==> Adding the wasm target"
    rustup target add wasm32-unknown-unknown
fi

install() {
    program=$1 crate=$2 version=$3
    shift 3
    if ! "$root/bin/$program" --version 2>/dev/null | grep -qF "$version"; then
        echo "==> Building $crate $version. This takes a few minutes, once."
        CARGO_PROFILE_DEV_DEBUG=0 cargo install --root "$root" --locked --debug --version "$version" "$crate" "$@"
    fi
}

install cargo-leptos cargo-leptos 0.3.10 --features no_downloads
# The command must be the same version as the crate.
bindgen=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
export CARGO_PROFILE_DEV_OPT_LEVEL=1
install wasm-bindgen wasm-bindgen-cli "$bindgen" --bin wasm-bindgen
