# yaml-language-server: $schema=.roost.schema.json
name: support
description: Answers questions about orders.
# The router chooses among the server's models. To name one: openai/<model>, anthropic/<model> or ollama/<model>.
modelId: auto

connections:
  - name: shop
    service: HTTP
    # The sample API of `roost dev`. Put your own here, with `apiKey: ${SHOP_KEY}` if it needs a key.
    endpoint: ${ROOST_MOCK_URL:-http://127.0.0.1:8081}

config:
  instructions: |
    You answer customers of a small shop. Look an order up before you say anything about it,
    and never guess. Answer in one or two sentences.
  tools:
    - name: get_order
      description: Looks up the status, total and delivery day of an order, by an id such as ORD-10442.
      http:
        connection: shop
        path: /orders/{id}
    - name: refund
      description: Pays money back for an order.
      parameters:
        properties:
          id: {type: string}
          amountUsd: {type: number}
        required: [id, amountUsd]
      approvalWhen: .amountUsd > 50
      http:
        connection: shop
        method: POST
        path: /refunds
