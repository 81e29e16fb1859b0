# What the demo's models reply, by a phrase of the message. The first rule that matches wins.
models:
  atlas-large:
    - { contains: overloaded, status: 500 }
    - { contains: tracking number, times: 1, status: 429 }
    - { contains: every order, text: "I am going through the orders one by one. So far ", stall: true, stallAfter: 99 }
    - { contains: ", again", times: 1, text: "Your blanket was ", cut: true, delay: 60ms }
    - contains: arrived broken
      call: 1
      reasoning: ["The lamp is damaged. ", "I need the order ", "and the returns policy first."]
      delay: 110ms
      usage: { input: 1840, output: 96 }
      toolCalls:
        - { name: get_order, arguments: '{"id":"ORD-10442"}' }
        - { name: ask_researcher, arguments: '{"message":"What does our policy say of damaged lamps?"}' }
    - { contains: arrived broken, call: 2, text: "I am sorry to hear ", streamError: The model is overloaded, delay: 70ms }
    - {
        contains: arrived broken,
        call: 3,
        delay: 380ms,
        usage: { input: 2420, output: 44 },
        toolCalls: [{ name: refund, arguments: '{"id":"ORD-10442","amountUsd":45}' }],
      }
    - contains: arrived broken
      delay: 22ms
      usage: { input: 2560, cached: 2304, output: 71 }
      text: I am sorry about the shade, Ann. I have refunded **$45.00** of order `ORD-10442` to your card, and you can keep the lamp. It should show within five working days.
    - { contains: full refund, call: 1, delay: 90ms, toolCalls: [{ name: get_order, arguments: '{"id":"ORD-10443"}' }] }
    - { contains: full refund, call: 2, delay: 90ms, toolCalls: [{ name: refund, arguments: '{"id":"ORD-10443","amountUsd":120}' }] }
    - { contains: full refund, text: "That is settled, and a confirmation is on its way by email." }
    - { contains: ORD-99999, call: 1, delay: 90ms, toolCalls: [{ name: get_order, arguments: '{"id":"ORD-99999"}' }] }
    - { contains: ORD-99999, text: I cannot find that order. Could you check the number on your receipt? }
    - {
        contains: Where is,
        call: 1,
        delay: 120ms,
        usage: { input: 1210, output: 24 },
        toolCalls: [{ name: get_order, arguments: '{"id":"ORD-10442"}' }],
      }
    - {
        contains: Where is,
        delay: 15ms,
        usage: { input: 1380, cached: 1152, output: 38 },
        text: "Your walnut desk lamp has shipped with **DHL**, and is due on Friday.",
      }
    - contains: Write this week
      delay: 20ms
      usage: { input: 3900, output: 420 }
      text: "## This week\n\n- Desk lamps sold **18% more** than last week.\n- Two parcels came late, both with one carrier.\n- Wool blankets are nearly sold out."
    - contains: "Goal: "
      times: 2
      usage: { input: 980, output: 310 }
      text: >-
        {"steps": [
        {"name": "audience", "description": "Research who would buy it, and why.", "agent": "researcher", "needs": []},
        {"name": "rivals", "description": "Research what rivals charge.", "agent": "researcher", "needs": []},
        {"name": "announcement", "description": "Write the announcement.", "agent": "writer", "needs": ["audience", "rivals"]},
        {"name": "checklist", "description": "List what is left to do.", "agent": "launch-lead", "needs": ["announcement"]}]}
    - {
        delay: 15ms,
        usage: { input: 1120, output: 52 },
        text: "We ship across Europe and North America, usually within two working days. Returns are free for 30 days.",
      }
  atlas-mini:
    - { contains: overloaded, status: 500 }
    - {
        contains: damaged lamps,
        call: 1,
        delay: 210ms,
        usage: { input: 640, output: 22 },
        toolCalls: [{ name: recall, arguments: '{"query":"damaged items refund"}' }],
      }
    - {
        contains: damaged lamps,
        delay: 18ms,
        usage: { input: 910, output: 40 },
        text: "If a part is damaged we refund half the price, and the customer keeps the item.",
      }
    - { contains: Can I, delay: 20ms, usage: { input: 900, output: 18 }, text: "Yes, you can send it back." }
    - { delay: 40ms, usage: { input: 1500, output: 260 }, text: "Demand is steady, and strongest among people who work from home." }
  birch-pro:
    - { contains: everything is overloaded, status: 503 }
    - {
        contains: arrived broken,
        call: 2,
        delay: 260ms,
        usage: { input: 2310, output: 31 },
        toolCalls: [{ name: to_billing, arguments: "{}" }],
      }
    - {
        contains: wrapping,
        delay: 20ms,
        usage: { input: 1150, output: 47 },
        text: "Yes, gift wrapping is free. Choose it at the checkout.",
      }
    - { delay: 20ms, usage: { input: 1090, output: 41 }, text: "Parcels leave us within two working days, and then you get an email." }
  preview:
    - { delay: 20ms, text: "Liefern Sie nach Österreich?" }
