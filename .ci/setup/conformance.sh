# The official MCP conformance suite.
export TDMCP_TEST_CONFORMANCE="$TDMCP_CI_CACHE/conformance/node_modules/@modelcontextprotocol/conformance/dist/index.js"
[ -f "$TDMCP_TEST_CONFORMANCE" ] ||
  npm install --silent --prefix "$TDMCP_CI_CACHE/conformance" @modelcontextprotocol/conformance@0.1.16
