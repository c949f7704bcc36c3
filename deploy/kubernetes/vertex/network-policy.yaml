apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: cloud-identity
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: agent}
  policyTypes: [Egress]
  egress:
    # GKE's metadata server, with Dataplane V2 and without it.
    - to:
        - ipBlock: {cidr: 169.254.169.254/32}
      ports: [{port: 80}]
    - to:
        - ipBlock: {cidr: 169.254.169.252/32}
      ports: [{port: 988}]
