# It names no model and no window: those must be discovered.
providers:
  - name: llama
    service: LLAMACPP
    endpoint: ${LLAMA_URL}
