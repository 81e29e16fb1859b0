apiVersion: v1
kind: Service
metadata:
  name: roost
spec:
  selector: {app.kubernetes.io/name: roost}
  # The metrics are left out: Prometheus must scrape each pod.
  ports:
    - {name: http, port: 80, targetPort: http}
