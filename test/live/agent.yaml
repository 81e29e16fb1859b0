name: live
modelId: auto
config:
  instructions: You are a helpful assistant. Answer in one sentence.
  settings:
    temperature: 0
    maxOutputTokens: 60
