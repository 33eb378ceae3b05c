# Where tests/e2e/rankers_test.ts keeps the real embedding and reranking models, which tdmcp
# downloads itself.
export TDMCP_TEST_MODELS="${TDMCP_CI_CACHE:-$HOME/.cache/tdmcp-ci}/models"
mkdir -p "$TDMCP_TEST_MODELS"
