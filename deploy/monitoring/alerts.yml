# The first two rules expect the scrape job to be named roost.
groups:
  - name: roost
    rules:
      - alert: RoostDown
        expr: absent(up{job="roost"} == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "No Roost node answers Prometheus."

      - alert: RoostNodeDown
        expr: up{job="roost"} == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} does not answer Prometheus."

      - alert: RoostDatabaseUnreachable
        expr: roost_database_up == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} gets no answer from Postgres."

      - alert: RoostQueueStalled
        expr: max by (job) (roost_cluster_queue_delay_seconds) > 30
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "Jobs wait more than 30 seconds for a node. Add nodes, or raise ROOST_MAX_RUNNING_PER_NODE."

      - alert: RoostExecutionsFailing
        expr: |
          sum by (job) (increase(roost_executions_total{status="FAILED"}[10m]))
            > 0.1 * sum by (job) (increase(roost_executions_total[10m]))
          and sum by (job) (increase(roost_executions_total{status="FAILED"}[10m])) >= 5
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "More than a tenth of executions fail. roost_execution_failures_total has the codes."

      - alert: RoostModelFailing
        expr: |
          sum by (job, model) (increase(roost_model_calls_total{outcome!~"ok|interrupted"}[10m]))
            > 0.25 * sum by (job, model) (increase(roost_model_calls_total[10m]))
          and sum by (job, model) (increase(roost_model_calls_total{outcome!~"ok|interrupted"}[10m])) >= 5
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "More than a quarter of the calls to {{ $labels.model }} fail."

      - alert: RoostBreakerOpen
        expr: sum by (job, kind) (roost_breakers_open) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "A {{ $labels.kind }} keeps failing, and is not being called. The health of the agents says which."

      - alert: RoostNodeCrashed
        expr: sum by (job) (increase(roost_node_failovers_total{cause="crash"}[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "A node died or froze, and others took over its executions."

      - alert: RoostNodeRefusingWork
        expr: max by (job) (roost_cluster_nodes{state="refusing_work"}) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "A node takes no new work, most likely for being above ROOST_MAX_RESIDENT_BYTES."

      - alert: RoostPoolSaturated
        expr: rate(roost_database_wait_seconds_total[5m]) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Work on {{ $labels.instance }} waits for connections. Look at Postgres, then at ROOST_DATABASE_CONNECTIONS."

      - alert: RoostInternalErrors
        expr: increase(roost_log_lines_total{level="ERROR"}[10m]) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has logged an error."

      - alert: RoostSpendingSurge
        expr: |
          sum by (job) (increase(roost_cost_usd_total[1h])) > 10
          and sum by (job) (increase(roost_cost_usd_total[1h]))
            > 5 * sum by (job) (increase(roost_cost_usd_total[1d] offset 1h)) / 24
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "The last hour cost more than $10, and five times the hourly mean of the day before."
