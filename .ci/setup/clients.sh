# Real MCP clients and the official bundle validator, for tests/e2e/clients_test.ts.
export TDMCP_TEST_CLIENTS="${TDMCP_CI_CACHE:-$HOME/.cache/tdmcp-ci}/clients"
npm install --silent --no-audit --no-fund --prefix "$TDMCP_TEST_CLIENTS" \
  @anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.4 @google/gemini-cli@0.72.0 \
  @anthropic-ai/mcpb@2.1.2
