# What the shopping and merchant Deployments share.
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
            - {name: STILLCART_ASSEMBLY, value: "assembly:7400"}
            - {name: STILLCART_ASSEMBLY_TOKEN_FILE, value: /etc/stillcart/peers/assembly-token}
            - {name: STILLCART_STORE, value: "store:7403"}
            - {name: STILLCART_STORE_TOKEN_FILE, value: /etc/stillcart/peers/store-token}
            - {name: STILLCART_DRAIN_SECONDS, value: "25"}
            - name: STILLCART_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: database, key: url}
            - name: ANTHROPIC_API_KEY
              valueFrom:
                secretKeyRef: {name: model, key: api-key}
          volumeMounts:
            - {name: peers, mountPath: /etc/stillcart/peers, readOnly: true}
