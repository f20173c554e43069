# usage, from the root: use_rust VERSION [TARGET]...
# Makes that Rust the one in use, with those targets' standard libraries. Needs rustup or micromamba.
use_rust() {
    local version=$1 prefix=$PWD/target/ci/rust-$1 target options=() packages=("rust=$1")
    for target in "${@:2}"; do
        options+=(--target "$target")
        packages+=("rust-std-$target=$version")
    done
    if [ -x "$prefix/bin/rustc" ]; then
        PATH=$prefix/bin:$PATH
    elif rustup toolchain install --no-self-update --profile minimal "$version" "${options[@]}"; then
        export RUSTUP_TOOLCHAIN=$version
    else
        micromamba create -qy -p "$prefix" -c conda-forge "${packages[@]}"
        PATH=$prefix/bin:$PATH
    fi
    [[ $(rustc --version) == "rustc $version"[.\ ]* ]] && return
    echo "Rust $version is not the one in use" >&2
    return 1
}
