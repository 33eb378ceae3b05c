# A real Ollama and a small real chat model, for tests/e2e/ollama_test.ts.
ollama_cache="${TDMCP_CI_CACHE:-$HOME/.cache/tdmcp-ci}/ollama"
export TDMCP_TEST_OLLAMA="$ollama_cache/program/bin/ollama"
export TDMCP_TEST_CHAT_MODEL="$ollama_cache/SmolLM2-135M-Instruct"
[ -x "$TDMCP_TEST_OLLAMA" ] ||
  micromamba create --quiet -y -p "$ollama_cache/program" -c conda-forge 'ollama=0.24.0=cpu*'
mkdir -p "$TDMCP_TEST_CHAT_MODEL"
for file in config.json generation_config.json special_tokens_map.json tokenizer.json \
  tokenizer_config.json model.safetensors; do
  [ -f "$TDMCP_TEST_CHAT_MODEL/$file" ] && continue
  curl --fail --silent --show-error --location --output "$ollama_cache/download" \
    "https://huggingface.co/HuggingFaceTB/SmolLM2-135M-Instruct/resolve/main/$file"
  mv "$ollama_cache/download" "$TDMCP_TEST_CHAT_MODEL/$file"
done
