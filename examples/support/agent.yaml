# A support agent that looks orders up in a shop's API. With `roost dev` running:
#
#   roost apply -f examples/support/agent.yaml
#   roost run support "Where is order ORD-10442?"
name: support
description: Answers questions about orders.
modelId: auto

connections:
  - name: shop
    service: HTTP
    # The sample API. `roost dev` supplies ROOST_MOCK_URL; the default is where `roost mock` listens.
    endpoint: ${ROOST_MOCK_URL:-http://127.0.0.1:8081}

config:
  instructions: |
    You answer customers of a small shop. Look an order up before you say anything about it,
    and never guess. Answer in one or two sentences.
  tools:
    - name: get_order
      description: Looks up the status, carrier and delivery day of an order, by an id such as ORD-10442.
      http:
        connection: shop
        path: /orders/{id}
