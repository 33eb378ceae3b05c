# `deno compile` downloads its runtime. Machines with micromamba may be unable to, so they compile
# with the last Deno that can serve as its own.
if [ -z "${TDMCP_COMPILE_WITH:-}" ] && command -v micromamba >/dev/null; then
  export TDMCP_COMPILE_WITH="$TDMCP_CI_CACHE/runtime/bin/deno"
  [ -x "$TDMCP_COMPILE_WITH" ] ||
    micromamba create --quiet -y -p "$TDMCP_CI_CACHE/runtime" -c conda-forge deno=1.41.0
fi
