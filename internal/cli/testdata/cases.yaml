name: desk
modelId: openai/absent
connections: [{name: shop, service: http, endpoint: "${ROOST_MOCK_URL}"}]
config:
  apiKeys: {openai: unused, token: unused-too}
  tools:
    - {name: order, parameters: {properties: {id: {}, more: {}}}, http: {connection: shop, path: "/orders/{id}", headers: {X-Token: "{{secrets.token}}"}}}
    - {name: refund, needsApproval: true, parameters: {type: object}, http: {connection: shop, method: POST, path: /refunds}}
    - {name: page, client: true}
    - {name: ask, agent: judge}
  guardrails: [{name: rude, on: input, patterns: fool}]
---
name: judge
config:
  tools: [{name: stamp, needsApproval: true, client: true}]
  outputSchema: {type: object}
---
kind: workflow
name: flow
steps:
  - {name: left, agent: desk, input: .data.text}
  - {name: right, needs: [], agent: judge, input: .data.text}
output: .steps
---
kind: workflow
name: slow
steps: [{name: wait, waitSeconds: 600}]
---
- kind: test
  name: results and approvals, a child's too
  agent: desk
  message: hi
  results: {order: {total: 5}, refund: paid, page: null, stamp: done}
  approve: [refund, stamp]
  script:
    - {call: order, arguments: {id: A, more: 1}}
    - {call: refund}
    - {call: page}
    - {call: ask, arguments: {message: well}}
    - {call: stamp}
    - say: {fair: true}
    - say: All Done.
  expect:
    tools: [{name: order, arguments: {id: A}}, {name: refund}, {name: page}, {name: ask}]
    contains: all done
    excludes: sorry
    matches: ^All
    check: ['.toolCalls[0].result.total == 5', '.toolCalls[3].result.fair']
- kind: test
  name: replies by agent
  workflow: flow
  data: {text: hi}
  script: [{agent: judge, say: {n: 1, m: 2}}, {agent: desk, say: Left.}]
  expect: {data: {left: Left., right: {n: 1}}, contains: left}
- {kind: test, name: an expected error, agent: desk, message: you fool, script: [], expect: {error: guardrail, tools: []}}
- {kind: test, name: no script, agent: judge, message: hi, expect: {error: invalid-output}}
- kind: test
  name: the wrong answer
  agent: desk
  message: hi
  script: # script: was not used to its end; replies left: 1
    [{call: refund, arguments: {n: 1}}, {say: No.}, {say: Spare.}]
  expect:
    error: timeout # expect.error: the execution ended as SUCCEEDED
    tools:
      - name: refund # expect.tools[0].status: was REJECTED
        arguments: {n: 2} # expect.tools[0].arguments: were {"n":1}
    contains: yes # expect.contains[0]: "yes" is not in the answer "No."
    excludes: "no" # expect.excludes[0]: "no" is in the answer
    matches: ^no # expect.matches: the answer is "No."
    data: {} # expect.data: the data is null
    check: .text == "" # expect.check[0]: is not true
- kind: test
  name: the wrong calls
  agent: desk
  message: hi
  script: [{call: refund}, {say: No.}]
  expect: {tools: []} # expect.tools: the calls were [refund]
- kind: test # expect: the execution failed with PROVIDER_ERROR
  name: a short script
  agent: desk
  message: hi
  script: [] # script: has no reply left for a call of desk's model
- {kind: test, name: no result, agent: desk, message: hi, script: {call: page}} # results: has none for the tool page, which was not called: add `results: {page: …}`
- kind: test # results: has none for the tool stamp
  name: no result in a child
  agent: desk
  message: hi
  approve: [stamp]
  script: [{call: ask, arguments: {message: well}}, {call: stamp}, {say: {}}, {say: Done.}]
- {kind: test, name: no client, agent: desk, message: hi, script: {call: page}, liveTools: page} # liveTools: page is a client tool
- {kind: test, name: too slow, workflow: slow, timeoutSeconds: 1} # timeoutSeconds: the execution had not ended after 1 s
- {kind: test, name: another error, agent: desk, message: you fool, script: [], expect: {error: timeout}} # expect.error: the execution failed with GUARDRAIL
