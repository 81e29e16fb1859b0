# Every field of every kind that a server keeps, set to something other than its default.
kind: connection
name: models
service: openai-compatible
endpoint: ${MOCK}/v1
apiKey: SECRET-of-models
local: false
options: {headers: {X-Team: "007"}, idleTimeoutSeconds: 20}
models:
  - name: mock
    contextWindow: 9000
    inputUsdPerMillion: 0.0000001
    outputUsdPerMillion: 1000000
    cachedInputUsdPerMillion: 0
    cacheWriteUsdPerMillion: 1.25
    maxOutputTokens: 1000
    capabilities: [text, tools]
    quality: 0.5
---
name: main
description: "  Costs $${PRICE}: 'yes'\t"
agentType: "1.10"
team: "null"
modelId: models/mock
connections:
  - {name: shop, service: http, endpoint: "${MOCK}", apiKey: SECRET-of-shop}
  - {name: files, service: mcp, endpoint: "${MOCK}/mcp"}
  - {name: travel, service: a2a, endpoint: "${MOCK}/a2a"}
  - {name: with-keys, service: http, endpoint: "${MOCK}", credentials: end-user, signInUrl: "${MOCK}/keys"}
  - name: with-oauth
    service: http
    endpoint: ${MOCK}
    credentials: tenant
    clientSecret: SECRET-of-client
    oauth:
      redirectUrl: ${MOCK}/back
      issuer: ${MOCK}
      authorizationUrl: ${MOCK}/authorize
      tokenUrl: ${MOCK}/token
      revocationUrl: ${MOCK}/revoke
      clientId: app
      secretInBody: true
      scopes: [read]
      parameters: {access_type: offline}
      endUsersSignIn: true
  - {name: with-prm, service: mcp, endpoint: "${MOCK}/mcp", credentials: end-user, oauth: {redirectUrl: "${MOCK}/back", clientMetadataUrl: "${MOCK}/client.json"}}
config:
  instructions: |
    Serve {{endUser}}.

    ---
      # Not a comment
  apiKeys: {token: SECRET-of-token}
  tools:
    - name: get
      description: Gets.
      parameters: {properties: {id: {type: string, default: null}, n: {maximum: 9007199254740993}}, required: []}
      timeoutSeconds: 5
      ifInterrupted: fail
      endUserMay: [see]
      http: {connection: shop, method: get, path: /orders/ORD-10442, headers: {X-Token: "{{secrets.token}}"}, transform: '. as $o | {id: "\($o.id)"}'}
    - {name: post, approvalWhen: .n > 1, decisionTimeoutSeconds: 60, http: {connection: shop, method: POST, path: /refunds, fixed: {by: "{{tenant}}"}}}
    - name: api
      openapi:
        connection: shop
        document: '{"openapi": "3.0.0", "paths": {"/pets": {"get": {"operationId": "pets", "parameters": [{"name": "of", "in": "query"}]}}}}'
        only: [pets]
        methods: [GET]
        headers: {X-User: "{{endUser}}"}
        fixed: {of: "{{context.id}}"}
        transform: .[0]
    - {name: partner, description: Books trips., a2a: {connection: travel, headers: {X-User: "{{endUser}}"}}}
    - {name: files, mcp: {connection: files, only: [read], headers: {X-User: "{{endUser}}"}}}
    - {name: ask, needsApproval: true, agent: other}
    - {name: pass, handoff: other}
    - {name: page, client: true}
  routing:
    strategy: cost-optimized
    candidates: [models/mock]
    fallbacks: [models/cut]
    cacheSeconds: 0
    tasks: [{name: law, capabilities: [reasoning]}]
  limits: {timeoutSeconds: 60, maxTurns: 5, maxConcurrent: 2, maxCostUsd: 0.5, dailyBudgetUsd: 0, requestsPerMinute: 9, tenantRequestsPerMinute: 6, endUserRequestsPerMinute: 3}
  guardrails:
    - {name: a, on: [tool-call], tools: [post], action: redact, patterns: ['\d{4}']}
    - {name: b, on: [input, output], personalData: [email], message: No.}
    - {name: c, on: input, when: .text == ""}
    - {name: d, on: output, agent: other}
  scorers:
    - {name: short, check: .text | length < 500}
    - {name: tone, judge: other, sample: 0}
  inputSchema: {}
  outputSchema: {type: object, properties: {on: {const: "true"}}}
  settings: {temperature: 0, extra: {list: [], nothing: null}}
  memory:
    recall: true
    recallTokens: 200
    tools: true
    conversations: true
    extract: true
    writeShared: true
    citations: false
    filter: {metadata: {plan: "{{context.plan}}"}, since: "2024-01-01T00:00:00Z", until: "2030-01-01T00:00:00Z", maxAgeDays: 90, minRelevance: 0}
    retention: {caps: [{scope: instance, maxMemories: 10, includeCallers: true}]}
  context: {maxTokens: 4000, summarize: false, searchTools: false}
  hooks:
    onStart: [{tool: get, arguments: {id: a}}]
    onStop: [{tool: get}]
  health: {intervalSeconds: 600, maxErrorRate: 0, maxBacklog: 0, checks: [{name: up, connection: shop, path: /orders/ORD-10442}]}
  recovery: {strategies: [retry, degraded], maxAttempts: 2, baseDelayMs: 10, maxDelaySeconds: 1}
---
name: other
modelId: auto
config:
  routing: {keepQuality: 0.9, candidates: [models/mock]}
  tools: [{name: back, handoff: main}]
  limits: {dailyBudgetUsd: 1}
  recovery: {strategies: []}
---
kind: workflow
name: main
description: Does it all.
output: .steps
connections: [{name: shop, service: http, endpoint: "${MOCK}"}]
config:
  tools: [{name: get, http: {connection: shop, path: /, headers: {X-Token: "{{secrets.token}}"}}}]
  limits: {timeoutSeconds: 60}
  inputSchema: {type: object}
  apiKeys: {token: SECRET-of-flow}
steps:
  - {name: a, description: Asks., agent: main, input: .item, forEach: .data.list, concurrency: 2, retries: 1, retryDelaySeconds: 2, timeoutSeconds: 9}
  - {name: b, needs: [], when: .data.go, tool: get, needsApproval: true, onFailure: continue}
  - {name: c, needs: [a, b], remember: {agent: other, type: episodic, scope: global}}
  - {name: d, waitSeconds: 1}
  - {name: e, waitUntil: .data.at}
---
- {kind: trigger, name: clock, cron: 0 9 1 1 *, timeZone: Europe/Paris, missed: skip, overlap: allow, workflow: main, enabled: false}
- {kind: trigger, name: plain, cron: "@yearly", agent: other}
- {kind: trigger, name: hook, webhook: true, verification: bearer, secret: SECRET-of-the-hook, agent: main, filter: .go, input: .text, session: .s, tenant: .t, endUser: .u}
- {kind: trigger, name: after-agent, events: [execution.failed], sourceAgent: main, agent: other}
- {kind: trigger, name: after-workflow, events: ["execution.*"], sourceWorkflow: main, agent: other}
