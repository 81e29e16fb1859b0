# A planner, and the agents that it may give steps to. README.md shows how to run it.
name: launch-lead
description: Puts the parts of a launch together.
modelId: auto
config:
  instructions: You lead product launches at a small shop. Keep plans short.
  # A plan's run has this limit too.
  limits: {maxCostUsd: 0.5}
  tools:
    - {name: ask_analyst, agent: analyst}
    - {name: ask_copywriter, agent: copywriter}
---
name: analyst
description: Works out who would buy a product, and why.
modelId: auto
config:
  instructions: You are a market analyst. Answer in a short list.
---
name: copywriter
description: Writes announcements and advertisements.
modelId: auto
config:
  instructions: You write plain, friendly copy. Promise nothing that your brief does not say.
