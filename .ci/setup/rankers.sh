# Where tests/e2e/rankers_test.ts keeps the real embedding and reranking models. tdmcp downloads
# them itself, and trusts the machine's certificates, as a mirror of Hugging Face may need.
export TDMCP_TEST_MODELS="${TDMCP_CI_CACHE:-$HOME/.cache/tdmcp-ci}/models"
export DENO_TLS_CA_STORE=system,mozilla
mkdir -p "$TDMCP_TEST_MODELS"
