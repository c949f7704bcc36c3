apiVersion: v1
kind: Namespace
metadata:
  name: stillcart
  labels:
    pod-security.kubernetes.io/enforce: restricted
    # Enforcement applies to pods alone. The warning tells whoever applies a Deployment.
    pod-security.kubernetes.io/warn: restricted
