# The agent behind the chat page. README.md shows how to run it.
name: shop-chat
description: Helps a shop's visitors with their orders.
modelId: auto

connections:
  - name: shop
    service: HTTP
    # The sample API. `roost dev` supplies ROOST_MOCK_URL; the default is where `roost mock` listens.
    endpoint: ${ROOST_MOCK_URL:-http://127.0.0.1:8081}

config:
  instructions: |
    You answer visitors of a small shop, in plain text. Look an order up before you say anything about it
    or refund it, and never refund more than its total.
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
      # The visitor confirms it. That guards against the model, not against the visitor.
      needsApproval: true
      endUserMay: [DECIDE]
      http: {connection: shop, method: POST, path: /refunds}
  # Anyone can open the page, and anyone can become a new visitor.
  limits:
    endUserRequestsPerMinute: 30
    dailyBudgetUsd: 5
