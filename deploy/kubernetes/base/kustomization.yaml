# Safe without a mesh: every call needs a token. docs/deploying.md lists the Secrets to create.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: stillcart

resources:
  - namespace.yaml
  - assembly.yaml
  - shopping.yaml
  - merchant.yaml
  - network-policies.yaml

labels:
  - pairs:
      app.kubernetes.io/part-of: stillcart
    includeTemplates: true

patches:
  - path: every-pod.patch.yaml
    target: {kind: Deployment}
  - path: agent-pod.patch.yaml
    target: {kind: Deployment, labelSelector: app.kubernetes.io/component=agent}

# Each name gets a hash of its content, so a change rolls exactly the pods that mount it. The two
# are apart because a release hands out the bundles before the configuration.
configMapGenerator:
  - name: config
    files: [stillcart.toml]
  - name: bundles

images:
  - name: stillcart
    newTag: 0.1.0
