apiVersion: apps/v1
kind: Deployment
metadata:
  name: merchant
  labels:
    app.kubernetes.io/name: merchant
    app.kubernetes.io/component: agent
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: merchant}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: merchant
        app.kubernetes.io/component: agent
    spec:
      serviceAccountName: merchant
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: merchant}
      containers:
        - name: stillcart
          args: [serve, merchant]
          env:
            - {name: STILLCART_LISTEN, value: "0.0.0.0:7402"}
          ports:
            - {name: grpc, containerPort: 7402}
          startupProbe: {grpc: {port: 7402, service: liveness}}
          readinessProbe: {grpc: {port: 7402}}
          livenessProbe: {grpc: {port: 7402, service: liveness}}
      volumes:
        - name: peers
          secret: {secretName: merchant-peers, defaultMode: 0440}
---
# Without a mesh this balances connections, not calls: each gRPC channel stays on one pod.
apiVersion: v1
kind: Service
metadata:
  name: merchant
spec:
  selector: {app.kubernetes.io/name: merchant}
  ports:
    - {name: grpc, port: 7402, targetPort: grpc, appProtocol: grpc}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: merchant
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: merchant
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: merchant}
