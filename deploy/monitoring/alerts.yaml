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

      # No call succeeds until someone acts, so one is enough. The second half of each rule is for
      # a replica whose call failed before its first scrape.
      - alert: StillcartModelBilling
        expr: |
          sum by (role) (
            increase(stillcart_model_errors_total{class="billing"}[10m]) > 0
            or (
              stillcart_model_errors_total{class="billing"} > 0
              unless stillcart_model_errors_total{class="billing"} offset 10m
            )
          )
        labels:
          severity: critical
        annotations:
          summary: >-
            The Messages API refuses {{ $labels.role }} for want of credit, or at a spend limit. Add
            credit or raise the limit.

      - alert: StillcartModelCredentials
        expr: |
          sum by (role) (
            increase(stillcart_model_errors_total{class="credentials"}[10m]) > 0
            or (
              stillcart_model_errors_total{class="credentials"} > 0
              unless stillcart_model_errors_total{class="credentials"} offset 10m
            )
          )
        labels:
          severity: critical
        annotations:
          summary: >-
            The Messages API refuses the credential of {{ $labels.role }}. A failed turn's error
            says what to check.

      - alert: StillcartModelErrorsSustained
        expr: |
          sum by (role) (increase(stillcart_model_errors_total[5m]))
          / (
            sum by (role) (increase(stillcart_model_errors_total[5m]))
            + sum by (role) (increase(stillcart_model_calls_total[5m]))
          )
          > 0.1
          and sum by (role) (increase(stillcart_model_errors_total[5m])) >= 5
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: >-
            {{ $value | humanizePercentage }} of the model calls of {{ $labels.role }} fail. Look at
            its errors by class.

      - alert: StillcartRefusingForLoad
        expr: sum by (role) (increase(stillcart_load_refusals_total[2m])) >= 5
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: >-
            Replicas of {{ $labels.role }} keep refusing turns for load. Look at
            stillcart_lag_seconds, and add replicas if it is the event loop that lags.

      - alert: StillcartChangeUnanswered
        expr: max by (role) (stillcart_changes_applying_oldest_seconds) > 600
        labels:
          severity: warning
        annotations:
          summary: >-
            The store has not answered a change approved {{ $value | humanizeDuration }} ago. Mend
            the store, or look at the shop and run `stillcart changes resolve`.
