# A pod that a policy selects gets only what some policy lists. The first selects all of ours.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: every-pod
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: stillcart}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
      ports: [{port: 9464}]
  egress:
    - to:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: kube-system}
      ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-assembly
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: assembly}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: agent}
      ports: [{port: 7400}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-shopping
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: shopping}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: shop}
          podSelector:
            matchLabels: {stillcart/calls-shopping: "true"}
      ports: [{port: 7401}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-merchant
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: merchant}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: shop}
          podSelector:
            matchLabels: {stillcart/calls-merchant: "true"}
      ports: [{port: 7402}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-agents
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: agent}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: assembly}
      ports: [{port: 7400}]
    # The model, PostgreSQL and the store. Narrow this with `to`, once you know their addresses.
    - ports: [{port: 443}, {port: 5432}, {port: 7403}]
