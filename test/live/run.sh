#!/usr/bin/env bash
# Holds a two-turn conversation with a real model through Roost: run.sh PATH_TO_ROOST.
# The first run installs llama.cpp from conda-forge and fetches the model, into the user's cache folder.
set -euo pipefail
roost=$1
here=$(dirname "$0")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/roost/live
tools=$cache/tools/bin
model=$cache/smollm2.gguf
work=$(mktemp -d)

fail() { echo "FAIL: $*" >&2; exit 1; }

stop() {
  for pid in $(jobs -p); do kill "$pid" 2>/dev/null || true; done
  wait
  rm -rf "$work"
}
trap stop EXIT

install_tools() {
  local conda
  conda=$(command -v micromamba || command -v mamba || command -v conda) || fail "install micromamba, mamba or conda"
  echo "Installing llama.cpp into $cache"
  rm -rf "$cache/tools"
  "$conda" create --yes --quiet --prefix "$cache/tools" --override-channels --channel conda-forge \
    'llama.cpp=*=cpu*' gguf huggingface_hub
  touch "$cache/tools/installed"
}

fetch_model() {
  echo "Fetching and converting the model"
  "$tools/hf" download HuggingFaceTB/SmolLM2-135M-Instruct --local-dir "$work/model" \
    config.json tokenizer.json tokenizer_config.json model.safetensors >/dev/null
  "$tools/python" "$here/to_gguf.py" "$work/model" "$model.part"
  mv "$model.part" "$model"
}

# await PID LOG PATTERN prints the pattern's first match once it is in the log.
await() {
  local deadline=$((SECONDS + 300))
  until grep -a -o -m 1 -E "$3" "$2"; do
    if ! kill -0 "$1" 2>/dev/null || ((SECONDS > deadline)); then
      tail -n 20 "$2" >&2
      fail "$(basename "$2") never showed: $3"
    fi
    sleep 0.2
  done
}

ask() {
  echo "\$ roost run live \"$1\" --session live"
  "$roost" run live "$1" --session live | tee "$work/answer"
}

[[ -f $cache/tools/installed ]] || install_tools
[[ -f $model ]] || fetch_model

touch "$work/llama.log" "$work/roost.log"
"$tools/llama-server" --model "$model" --alias smollm2 --host 127.0.0.1 --port 0 --ctx-size 2048 --parallel 1 --verbose \
  >"$work/llama.log" 2>&1 &
LLAMA_URL=$(await $! "$work/llama.log" 'server is listening on http://[0-9.:]+')
export LLAMA_URL=${LLAMA_URL##* }

# Nothing of the user's own is used: no database, key, provider or Ollama.
unset "${!ROOST_@}" OPENAI_API_KEY ANTHROPIC_API_KEY
export ROOST_DATA_DIR=$work/data OLLAMA_HOST=$LLAMA_URL/no-ollama
"$roost" dev --listen 127.0.0.1:0 --config /dev/null >"$work/roost.log" 2>&1 &
await $! "$work/roost.log" 'Roost is running'

"$roost" apply -f "$here/agent.yaml"
ask "What is the capital of France?"
first=$(grep -o -m 1 -E '[[:alnum:] ]*Paris' "$work/answer" | head -n 1) || fail "the first answer does not name Paris"
ask "Which river flows through that city?"
grep -q -E '[[:alpha:]]+ [[:alpha:]]+' "$work/answer" || fail "the second answer holds no words"

# llama.cpp logs each prompt on one line.
grep -a -q -E "capital of France.*assistant.*$first.*Which river" "$work/llama.log" ||
  fail "the second request did not carry the first question and its answer"
echo "PASS: a real model answered, and the second request carried the history"
