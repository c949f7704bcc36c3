# What the three Deployments share.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9464"
        prometheus.io/path: /metrics
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The pause of 5 s, the drain of 25 s and 3 s for other calls, with time to spare.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: stillcart
          image: stillcart
          env:
            - {name: STILLCART_CONFIG, value: /etc/stillcart/config/stillcart.toml}
            - {name: STILLCART_METRICS_LISTEN, value: "0.0.0.0:9464"}
            - {name: STILLCART_TOKENS_FILE, value: /etc/stillcart/tokens/tokens.toml}
          ports:
            - {name: http-metrics, containerPort: 9464}
          # The kubelet's gRPC probes do not speak TLS.
          startupProbe:
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 60
          readinessProbe:
            periodSeconds: 5
            timeoutSeconds: 3
            failureThreshold: 2
          # It asks for the name "liveness", which a database outage does not affect.
          # A draining service says NOT_SERVING, so this takes longer to fail than any stop lasts.
          livenessProbe:
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            # Proxies learn that the pod is going before it starts to refuse turns.
            preStop:
              sleep: {seconds: 5}
          # A service is one event loop: add replicas, not cores. A CPU limit would stall streams.
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: config, mountPath: /etc/stillcart/config, readOnly: true}
            - {name: tokens, mountPath: /etc/stillcart/tokens, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: config
          configMap: {name: config}
        - name: tokens
          secret: {secretName: tokens, defaultMode: 0440}
        - name: tmp
          emptyDir: {sizeLimit: 64Mi}
