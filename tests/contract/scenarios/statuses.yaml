# Statuses from the scripted server: those of a store, of a replica in trouble, of a proxy, and of a
# later release.
shared:
  - &call {call: AgentService/StartSession, server: scripted}

scenarios:
  - name: a known reason is read from the status details
    steps:
      - <<: *call
        script: [fail: {code: INTERNAL, reason: INTERNAL}]
        expect: {error: {reason: INTERNAL, code: INTERNAL, retryable: false}}
      - <<: *call
        script: [fail: {code: UNAVAILABLE, reason: DRAINING}]
        expect: {error: {reason: DRAINING, code: UNAVAILABLE, retryable: true}}
      - <<: *call
        script: [fail: {code: UNAVAILABLE, reason: DEPENDENCY_UNAVAILABLE}]
        expect: {error: {reason: DEPENDENCY_UNAVAILABLE, code: UNAVAILABLE, retryable: true}}
      - <<: *call
        script: [fail: {code: FAILED_PRECONDITION, reason: OUT_OF_STOCK}]
        expect: {error: {reason: OUT_OF_STOCK, code: FAILED_PRECONDITION, retryable: false}}
      - <<: *call
        script: [fail: {code: FAILED_PRECONDITION, reason: SIGN_IN_REQUIRED}]
        expect: {error: {reason: SIGN_IN_REQUIRED, code: FAILED_PRECONDITION, retryable: false}}
      - <<: *call
        script: [fail: {code: UNIMPLEMENTED, reason: NOT_OFFERED}]
        expect: {error: {reason: NOT_OFFERED, code: UNIMPLEMENTED, retryable: false}}
      - <<: *call
        script: [fail: {code: FAILED_PRECONDITION, reason: STALE}]
        expect: {error: {reason: STALE, code: FAILED_PRECONDITION, retryable: false}}

  - name: a status without details is taken by its code
    steps:
      - <<: *call
        script: [fail: {code: INVALID_ARGUMENT}]
        expect: {error: {reason: INVALID_REQUEST, code: INVALID_ARGUMENT, retryable: false}}
      - <<: *call
        script: [fail: {code: RESOURCE_EXHAUSTED}]
        expect: {error: {reason: LIMIT_EXCEEDED, code: RESOURCE_EXHAUSTED, retryable: false}}
      - <<: *call
        script: [fail: {code: NOT_FOUND}]
        expect: {error: {reason: NOT_FOUND, code: NOT_FOUND, retryable: false}}
      - <<: *call
        script: [fail: {code: UNIMPLEMENTED}]
        expect: {error: {reason: NOT_OFFERED, code: UNIMPLEMENTED, retryable: false}}
      - <<: *call
        script: [fail: {code: UNAVAILABLE}]
        expect: {error: {reason: DEPENDENCY_UNAVAILABLE, code: UNAVAILABLE, retryable: true}}
      - <<: *call
        script: [fail: {code: DEADLINE_EXCEEDED}]
        expect: {error: {reason: DEPENDENCY_UNAVAILABLE, code: DEADLINE_EXCEEDED, retryable: true}}
      - <<: *call
        script: [fail: {code: CANCELLED}]
        expect: {error: {reason: DEPENDENCY_UNAVAILABLE, code: CANCELLED, retryable: true}}
      - <<: *call
        script: [fail: {code: INTERNAL}]
        expect: {error: {reason: UNSPECIFIED, code: INTERNAL, retryable: false}}

  - name: a future or foreign reason is taken by its code
    steps:
      - <<: *call
        script: [fail: {code: NOT_FOUND, reason: NOT_YET_INVENTED}]
        expect: {error: {reason: NOT_FOUND, code: NOT_FOUND, retryable: false}}
      - <<: *call
        script: [fail: {code: FAILED_PRECONDITION, reason: NOT_YET_INVENTED, retry_after_s: 3}]
        expect: {error: {reason: UNSPECIFIED, code: FAILED_PRECONDITION, retryable: true}}
      - <<: *call
        script: [fail: {code: NOT_FOUND, reason: STALE, domain: elsewhere}]
        expect: {error: {reason: NOT_FOUND, code: NOT_FOUND, retryable: false}}

  - name: a status message beyond ASCII arrives whole
    steps:
      - <<: *call
        script: [fail: {code: NOT_FOUND, message: "Keine Größe, 大きい"}]
        expect:
          error: {reason: NOT_FOUND, code: NOT_FOUND, retryable: false, message: "Keine Größe, 大きい"}
