# Source it from the root: it sets VERIPB, and installs that program if need be.
export VERIPB=${VERIPB:-$PWD/target/ci/veripb/bin/veripb}
[ -x "$VERIPB" ] || env -u CARGO_TARGET_DIR cargo install --quiet --locked --root target/ci/veripb veripb@3.0.2
