# strace, with which the end-to-end tests kill tdmcp at each step of a write.

if ! command -v strace >/dev/null; then
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends strace
fi
