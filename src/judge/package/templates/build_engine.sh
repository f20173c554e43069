#!/bin/sh
# `fences` here is the program that made this package. On a system where it does not run, one that
# is installed takes its place.
set -eu
cd "$(dirname "$0")"
chmod +x fences
./fences --version || cp "$(command -v fences)" fences
cat >run <<'END'
#!/bin/sh
exec "$(dirname "$0")/fences" longest --from icpc --threads 1
END
chmod +x run
