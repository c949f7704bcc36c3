# No route has a `timeout`: Istio's default is none, and any would cut a turn's stream.
# Its default of two retries is off. A repeated StartSession without a request_id would start a second
# session, and the agents already retry what is safe to repeat, within their own deadlines.
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: assembly
spec:
  hosts: [assembly]
  http:
    - route: [{destination: {host: assembly}}]
      retries: {attempts: 0}
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: shopping
spec:
  hosts: [shopping]
  http:
    - route: [{destination: {host: shopping}}]
      retries: {attempts: 0}
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: merchant
spec:
  hosts: [merchant]
  http:
    - route: [{destination: {host: merchant}}]
      retries: {attempts: 0}
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: store
spec:
  hosts: [store]
  http:
    - route: [{destination: {host: store}}]
      retries: {attempts: 0}
