# The base behind Istio's sidecars. Tokens are still checked, so a call must pass both.
# The namespace's restricted level needs Istio's CNI node agent, in place of its init container.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: stillcart

resources:
  - ../base
  - authorization.yaml
  - network-policy.yaml
  - routes.yaml

patches:
  - path: sidecar.patch.yaml
    target: {kind: Deployment}
  - patch: |
      apiVersion: v1
      kind: Namespace
      metadata:
        name: stillcart
        labels:
          istio-injection: enabled
