apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: roost
spec:
  maxUnavailable: 1
  # While Postgres is away no pod is ready, which must not hold up the draining of a machine.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: roost}
