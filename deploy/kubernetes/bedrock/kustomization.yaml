# The model on Amazon Bedrock, with the pod's AWS role in place of an Anthropic key.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - network-policy.yaml

patches:
  - path: agent-pod.patch.yaml
    target: {kind: Deployment, labelSelector: app.kubernetes.io/component=agent}
