# shellcheck shell=bash
# Fetches what the checks need beyond Rust. It is sourced from the root of the checkout.

tools=$PWD/target/tools
# No check reads debug information, or builds the same thing twice.
export CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0

# from_conda NAME PACKAGE...: installs the packages apart from all else, and puts them first on PATH.
from_conda() {
    [[ -d $tools/$1/bin ]] || micromamba create --quiet --yes --prefix "$tools/$1" -c conda-forge "${@:2}"
    PATH=$tools/$1/bin:$PATH
}

# need COMMAND PACKAGE: installs the package unless the command is there.
need() {
    command -v "$1" >/dev/null || from_conda "$1" "$2"
}

# Puts the oldest Rust that the crate supports first on PATH, with its WebAssembly target.
use_oldest_rust() {
    local version
    version=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
    if rustup toolchain install "$version" --no-self-update --profile minimal \
        --component clippy,rustfmt --target wasm32-unknown-unknown; then
        PATH=$(rustc "+$version" --print sysroot)/bin:$PATH
    else
        from_conda "rust-$version" "rust=$version" "rust-std-wasm32-unknown-unknown=$version"
    fi
    rustc --version | grep -F "rustc $version."
}
