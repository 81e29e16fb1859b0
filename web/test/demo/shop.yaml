# The agents, workflows and triggers of a small shop. The connections that they share are made by seed.js.
name: billing
description: Handles refunds and invoices.
team: helpdesk
modelId: cloud/atlas-large
config:
  instructions: You work in billing. Look an order up before you refund it, and never refund more than its total.
  tools:
    - { name: get_order, description: Looks up an order., http: { connection: shop, path: "/orders/{id}" } }
    - name: refund
      description: Pays money back for an order.
      parameters: { properties: { id: { type: string }, amountUsd: { type: number } }, required: [id, amountUsd] }
      approvalWhen: .amountUsd > 50
      http: { connection: shop, method: POST, path: /refunds }
---
name: researcher
description: Looks things up in the handbook.
team: helpdesk
modelId: cloud/atlas-mini
config:
  instructions: Answer from the handbook, in a sentence or two.
  memory: { tools: true }
---
name: support
description: Answers customers' questions about orders.
team: helpdesk
modelId: auto
config:
  instructions: You answer the customers of a small shop. Look an order up before you say anything about it.
  routing: { strategy: PERFORMANCE_OPTIMIZED, candidates: [cloud/atlas-large, cloud/atlas-mini], fallbacks: [backup/birch-pro] }
  recovery: { maxAttempts: 2, baseDelayMs: 200 }
  limits: { dailyBudgetUsd: 25 }
  memory: { recall: true }
  tools:
    - { name: get_order, description: Looks up an order., http: { connection: shop, path: "/orders/{id}" } }
    - { name: ask_researcher, agent: researcher }
    - { name: to_billing, handoff: billing }
  guardrails:
    - { name: payment-details, on: [INPUT], action: REDACT, personalData: [CREDIT_CARD] }
    - { name: no-passwords, on: [INPUT], patterns: ["(?i)admin password"], message: That is not something I can help with. }
---
name: writer
description: Writes digests and announcements.
modelId: cloud/atlas-large
config:
  instructions: You write plain, friendly copy.
---
name: launch-lead
description: Plans product launches.
modelId: cloud/atlas-large
config:
  instructions: You lead product launches. Keep plans short.
  tools: [{ name: ask_researcher, agent: researcher }, { name: ask_writer, agent: writer }]
---
name: translator
description: Tries a model whose price is not known yet.
modelId: backup/preview
config:
  instructions: Translate the message into German.
---
kind: workflow
name: weekly-digest
description: Gathers the week's news, writes it up, and sends it once a person agrees.
config:
  tools:
    - { name: get_order, http: { connection: shop, path: "/orders/{id}" } }
    - { name: send, http: { connection: shop, method: POST, path: /refunds } }
steps:
  - { name: research, forEach: .data.topics, agent: researcher, input: '"Research " + .item', retries: 2 }
  - { name: orders, needs: [], tool: get_order, input: '{id: "ORD-10442"}' }
  - { name: write, needs: [research, orders], agent: writer, description: Write this week's digest. }
  - { name: translate, needs: [write], agent: translator, when: .data.german }
  - { name: review, needs: [write], needsApproval: true }
  - { name: archive, needs: [write], remember: { agent: writer } }
  - { name: send, needs: [review, translate], tool: send, input: "{text: .steps.review}" }
---
kind: workflow
name: order-follow-up
description: Thanks a customer after a purchase.
config:
  inputSchema: { type: object, properties: { id: { type: string } }, required: [id] }
  tools: [{ name: get_order, http: { connection: shop, path: "/orders/{id}" } }]
steps:
  - { name: order, tool: get_order, input: "{id: .data.id}" }
  - { name: note, agent: writer, description: Thank the customer. }
---
kind: trigger
name: monday-digest
cron: 0 9 * * MON
timeZone: Europe/Paris
workflow: weekly-digest
input: '{topics: ["lamps", "blankets"]}'
---
kind: trigger
name: order-paid
events: [order.paid]
workflow: order-follow-up
filter: .data.totalUsd > 20
input: .data
---
kind: trigger
name: contact-form
webhook: true
verification: BEARER
agent: support
input: .message
enabled: false
