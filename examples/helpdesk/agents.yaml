# Triage hands a customer to billing, where a large refund waits for a person. README.md shows how to run it.
name: billing
description: Handles refunds and invoices.
modelId: auto

connections:
  - name: shop
    service: HTTP
    # The sample API. `roost dev` supplies ROOST_MOCK_URL; the default is where `roost mock` listens.
    endpoint: ${ROOST_MOCK_URL:-http://127.0.0.1:8081}

config:
  instructions: |
    You work in the billing team of a small shop. Look an order up before you refund it, and never
    refund more than its total. Answer in one or two sentences.
  tools:
    - name: get_order
      description: Looks up an order and its total, by an id such as ORD-10442.
      http: {connection: shop, path: "/orders/{id}"}
    - name: refund
      description: Pays money back for an order.
      parameters:
        properties:
          id: {type: string}
          amountUsd: {type: number, exclusiveMinimum: 0}
        required: [id, amountUsd]
        additionalProperties: false
      approvalWhen: .amountUsd > 50
      decisionTimeoutSeconds: 86400
      http: {connection: shop, method: POST, path: /refunds}
---
name: triage
description: Greets customers and finds them the right team.
modelId: auto

config:
  instructions: |
    You are the front desk of a small shop. Hand anything about refunds or invoices to billing.
    Answer the rest yourself, in one or two sentences.
  tools:
    - name: to_billing
      handoff: billing
  # These hold after the handoff too.
  guardrails:
    - name: payment-details
      on: [INPUT]
      action: REDACT
      personalData: [CREDIT_CARD, IBAN]
