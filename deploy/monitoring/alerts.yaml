# Prometheus alert rules. docs/observability.md says what to do when one fires.
groups:
  - name: stillcart
    rules:
      # By role alone, so that a new bundle is compared with the one before it. The floor on calls
      # keeps a quiet night, when entries expire between shoppers, from firing it.
      - alert: StillcartReadShareFell
        expr: |
          (
            sum by (role) (rate(stillcart_tokens_total{kind="cache_read"}[15m]))
            / sum by (role) (rate(stillcart_tokens_total{kind!="output"}[15m]))
          )
          < 0.75 * (
            sum by (role) (rate(stillcart_tokens_total{kind="cache_read"}[1d] offset 30m))
            / sum by (role) (rate(stillcart_tokens_total{kind!="output"}[1d] offset 30m))
          )
          and sum by (role) (increase(stillcart_model_calls_total[15m])) >= 100
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: >-
            {{ $labels.role }} reads {{ $value | humanizePercentage }} of its prompt tokens from the
            cache, under three quarters of its usual share. Look at its misses by cause.

      - alert: StillcartRequestsChangedOnTheWay
        expr: |
          sum by (role) (increase(stillcart_cache_misses_total{cause="changed_on_the_way"}[15m]))
          >= 5
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: >-
            Something between {{ $labels.role }} and the Messages API changes its requests, and the
            cache is lost. Run stillcart verify through the same gateway.
