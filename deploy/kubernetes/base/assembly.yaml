apiVersion: apps/v1
kind: Deployment
metadata:
  name: assembly
  labels:
    app.kubernetes.io/name: assembly
    app.kubernetes.io/component: assembly
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: assembly}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: assembly
        app.kubernetes.io/component: assembly
    spec:
      serviceAccountName: assembly
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: assembly}
      containers:
        - name: stillcart
          args: [serve, assembly]
          env:
            - {name: STILLCART_LISTEN, value: "0.0.0.0:7400"}
            - {name: STILLCART_BUNDLE_DIR, value: /etc/stillcart/bundles}
          ports:
            - {name: grpc, containerPort: 7400}
          startupProbe: {grpc: {port: 7400, service: liveness}}
          readinessProbe: {grpc: {port: 7400}}
          livenessProbe: {grpc: {port: 7400, service: liveness}}
          volumeMounts:
            - {name: bundles, mountPath: /etc/stillcart/bundles, readOnly: true}
      volumes:
        - name: bundles
          configMap: {name: bundles}
---
# Without a mesh this balances connections, not calls: each gRPC channel stays on one pod.
apiVersion: v1
kind: Service
metadata:
  name: assembly
spec:
  selector: {app.kubernetes.io/name: assembly}
  ports:
    - {name: grpc, port: 7400, targetPort: grpc, appProtocol: grpc}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: assembly
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: assembly
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: assembly}
