name: live
modelId: llama/smollm2
connections:
  - name: llama
    service: LLAMACPP
    endpoint: ${LLAMA_URL}
config:
  instructions: You are a helpful assistant. Answer in one sentence.
  settings:
    temperature: 0
    maxOutputTokens: 60
