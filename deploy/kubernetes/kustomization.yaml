# docs/operations.md says how to apply this. It needs Kubernetes 1.30 or newer, and a Postgres.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
images:
  # No image is published: build the Dockerfile, push it, and name it here.
  - name: roost
    newName: registry.example.com/roost
    newTag: v0.1.0
