apiVersion: apps/v1
kind: Deployment
metadata:
  name: agent
spec:
  template:
    spec:
      containers:
        - name: stillcart
          env:
            - {name: STILLCART_PLATFORM, value: vertex}
            - {name: ANTHROPIC_API_KEY, $patch: delete}
          envFrom:
            - configMapRef: {name: platform}
