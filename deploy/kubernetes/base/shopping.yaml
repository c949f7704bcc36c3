apiVersion: apps/v1
kind: Deployment
metadata:
  name: shopping
  labels:
    app.kubernetes.io/name: shopping
    app.kubernetes.io/component: agent
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: shopping}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: shopping
        app.kubernetes.io/component: agent
    spec:
      serviceAccountName: shopping
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: shopping}
      containers:
        - name: stillcart
          args: [serve, shopping]
          env:
            - {name: STILLCART_LISTEN, value: "0.0.0.0:7401"}
          ports:
            - {name: grpc, containerPort: 7401}
          startupProbe: {grpc: {port: 7401, service: liveness}}
          readinessProbe: {grpc: {port: 7401}}
          livenessProbe: {grpc: {port: 7401, service: liveness}}
      volumes:
        - name: peers
          secret: {secretName: shopping-peers, defaultMode: 0440}
---
# Without a mesh this balances connections, not calls: each gRPC channel stays on one pod.
apiVersion: v1
kind: Service
metadata:
  name: shopping
spec:
  selector: {app.kubernetes.io/name: shopping}
  ports:
    - {name: grpc, port: 7401, targetPort: grpc, appProtocol: grpc}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: shopping
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: shopping
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: shopping}
