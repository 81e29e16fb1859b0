# Run with `promtool test rules alerts_test.yml`. Each alert is seen both silent and firing.
rule_files: [alerts.yml]
tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="roost", instance="a"}', values: 1x10 0x30}
      - {series: 'up{job="roost", instance="b"}', values: 1x20 0x20}
    alert_rule_test:
      - {alertname: RoostDown, eval_time: 20m}
      - alertname: RoostDown
        eval_time: 24m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: No Roost node answers Prometheus.

  - interval: 1m
    input_series:
      - {series: 'up{job="roost", instance="a"}', values: 1x10 0x30}
    alert_rule_test:
      - {alertname: RoostNodeDown, eval_time: 14m}
      - alertname: RoostNodeDown
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: warning, job: roost, instance: a}
            exp_annotations:
              summary: a does not answer Prometheus.

  - interval: 1m
    input_series:
      - {series: 'roost_database_up{instance="a"}', values: 1x10 0x30}
    alert_rule_test:
      - {alertname: RoostDatabaseUnreachable, eval_time: 12m}
      - alertname: RoostDatabaseUnreachable
        eval_time: 14m
        exp_alerts:
          - exp_labels: {severity: critical, instance: a}
            exp_annotations:
              summary: a gets no answer from Postgres.

  - interval: 1m
    input_series:
      - {series: 'roost_cluster_queue_delay_seconds{instance="a"}', values: 20x10 40x30}
      - {series: 'roost_cluster_queue_delay_seconds{instance="b"}', values: 20x10 40x30}
    alert_rule_test:
      - {alertname: RoostQueueStalled, eval_time: 10m}
      - alertname: RoostQueueStalled
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: Jobs wait more than 30 seconds for a node. Add nodes, or raise ROOST_MAX_RUNNING_PER_NODE.

  - interval: 1m
    input_series:
      - {series: 'roost_executions_total{status="SUCCEEDED"}', values: 0+100x40}
      - {series: 'roost_executions_total{status="FAILED"}', values: 0+5x20 150+50x20}
    alert_rule_test:
      - {alertname: RoostExecutionsFailing, eval_time: 20m}
      - alertname: RoostExecutionsFailing
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: More than a tenth of executions fail. roost_execution_failures_total has the codes.

  - interval: 1m
    input_series:
      - {series: 'roost_model_calls_total{model="m", outcome="ok"}', values: 0+10x40}
      - {series: 'roost_model_calls_total{model="m", outcome="interrupted"}', values: 0+10x40}
      - {series: 'roost_model_calls_total{model="m", outcome="transient"}', values: 0x20 50+50x20}
    alert_rule_test:
      - {alertname: RoostModelFailing, eval_time: 20m}
      - alertname: RoostModelFailing
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning, model: m}
            exp_annotations:
              summary: More than a quarter of the calls to m fail.

  - interval: 1m
    input_series:
      - {series: 'roost_breakers_open{kind="model"}', values: 0 1x4 0x10 1x20}
    alert_rule_test:
      - {alertname: RoostBreakerOpen, eval_time: 15m}
      - alertname: RoostBreakerOpen
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning, kind: model}
            exp_annotations:
              summary: A model keeps failing, and is not being called. The health of the agents says which.

  - interval: 1m
    input_series:
      - {series: 'roost_node_failovers_total{cause="handover"}', values: 0+1x40}
      - {series: 'roost_node_failovers_total{cause="crash"}', values: 0x20 3x20}
    alert_rule_test:
      - {alertname: RoostNodeCrashed, eval_time: 20m}
      - alertname: RoostNodeCrashed
        eval_time: 22m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: A node died or froze, and others took over its executions.

  - interval: 1m
    input_series:
      - {series: 'roost_cluster_nodes{state="refusing_work"}', values: 0 1x4 0x10 1x20}
    alert_rule_test:
      - {alertname: RoostNodeRefusingWork, eval_time: 15m}
      - alertname: RoostNodeRefusingWork
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: A node takes no new work, most likely for being above ROOST_MAX_RESIDENT_BYTES.

  - interval: 1m
    input_series:
      - {series: 'roost_database_wait_seconds_total{instance="a"}', values: 0+6x20 300+180x20}
    alert_rule_test:
      - {alertname: RoostPoolSaturated, eval_time: 20m}
      - alertname: RoostPoolSaturated
        eval_time: 36m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a}
            exp_annotations:
              summary: Work on a waits for connections. Look at Postgres, then at ROOST_DATABASE_CONNECTIONS.

  - interval: 1m
    input_series:
      - {series: 'roost_log_lines_total{instance="a", level="WARN"}', values: 0+1x40}
      - {series: 'roost_log_lines_total{instance="a", level="ERROR"}', values: 0x20 1x20}
    alert_rule_test:
      - {alertname: RoostInternalErrors, eval_time: 20m}
      - alertname: RoostInternalErrors
        eval_time: 22m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a, level: ERROR}
            exp_annotations:
              summary: a has logged an error.

  - interval: 1m
    input_series:
      - {series: 'roost_cost_usd_total{model="m"}', values: 0+1x1560 1570+10x90}
    alert_rule_test:
      - {alertname: RoostSpendingSurge, eval_time: 26h}
      - alertname: RoostSpendingSurge
        eval_time: 27h
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: The last hour cost more than $10, and five times the hourly mean of the day before.
