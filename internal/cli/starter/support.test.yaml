# yaml-language-server: $schema=.roost.schema.json
# Without a script, a test calls the agent's real model.
# No tool is really called: it is answered from `results`, unless `liveTools` names it.
kind: test
name: looks an order up
agent: support
message: Where is order ORD-10442?
results:
  get_order: {id: ORD-10442, status: shipped, item: Walnut desk lamp, totalUsd: 89.5, carrier: DHL, due: Friday}
expect:
  tools:
    - name: get_order
      arguments: {id: ORD-10442}
  contains: Friday
---
kind: test
name: a large refund needs approval
agent: support
message: Please refund ORD-10442.
script:
  - call: refund
    arguments: {id: ORD-10442, amountUsd: 89.5}
  - say: I am sorry, that was not approved.
expect:
  tools:
    - name: refund
      status: REJECTED
