apiVersion: 1
providers:
  - name: roost
    options:
      path: /etc/grafana/dashboards
