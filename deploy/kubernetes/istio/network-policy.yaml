apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: sidecars
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: stillcart}
  policyTypes: [Ingress, Egress]
  ingress:
    # The sidecar serves the service's metrics with its own, outside mutual TLS.
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
      ports: [{port: 15020}]
  egress:
    # Configuration and certificates from istiod.
    - to:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: istio-system}
      ports: [{port: 15012}]
