apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: cloud-identity
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: agent}
  policyTypes: [Egress]
  egress:
    # The EKS Pod Identity agent. A role for a service account needs only STS, on 443.
    - to:
        - ipBlock: {cidr: 169.254.170.23/32}
        - ipBlock: {cidr: "fd00:ec2::23/128"}
      ports: [{port: 80}]
