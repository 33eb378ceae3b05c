# A Chromium for tests/e2e/chat_page_test.ts: the one on PATH, or else Playwright's own.
export TDMCP_TEST_CHROMIUM="${TDMCP_TEST_CHROMIUM:-$(
  command -v chromium || command -v chromium-browser || command -v google-chrome || true
)}"
if [ -z "$TDMCP_TEST_CHROMIUM" ]; then
  export PLAYWRIGHT_BROWSERS_PATH="${TDMCP_CI_CACHE:-$HOME/.cache/tdmcp-ci}/chromium"
  npx -y "$(grep -o 'playwright-core@[0-9.]*' deno.json)" install --with-deps --only-shell chromium
fi
