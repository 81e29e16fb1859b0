# Each Monday, research some topics, write them up, and ask an editor. README.md shows how to run it.
name: researcher
description: Sums up what is known of one topic.
modelId: auto
config:
  instructions: Give the five facts about the topic that matter most, a line each. Say so where you are unsure.
---
name: writer
description: Turns notes into prose.
modelId: auto
config:
  instructions: You write a weekly digest for engineers, in at most 300 words. Use only the notes that you are given.
---
kind: workflow
name: digest
config:
  inputSchema:
    required: [topics]
    properties:
      topics: {type: array, items: {type: string}}
steps:
  - name: research
    forEach: .data.topics
    agent: researcher
    retries: 2
  - name: write
    description: Write this week's digest.
    agent: writer
  # The editor may change the text. Unanswered for three days, the run fails, and next week's can start.
  - name: approve
    needsApproval: true
    timeoutSeconds: 259200
  - name: archive
    remember: {agent: writer}
output: .steps.approve
---
kind: trigger
name: weekly-digest
cron: ${DIGEST_CRON:-0 9 * * MON}
timeZone: Europe/Paris
workflow: digest
input: '{topics: ["Postgres", "Go"], date: .scheduledAt[:10]}'
