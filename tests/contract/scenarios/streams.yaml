# What a client does with streams that a real server sends only on a bad day, or in a later release.
shared:
  - &turn
    call: AgentService/RunTurn
    server: scripted
    request:
      principal: &guest {id: guest-1, kind: PRINCIPAL_KIND_GUEST}
      session_id: s-1
      message: Hello
  - &started {sequence: 1, turn_started: {session_id: s-1}}
  - &a {sequence: 2, text_delta: {text: a}}
  - &b {sequence: 5, text_delta: {text: b}}
  - &complete {sequence: 6, turn_complete: {stop_reason: end_turn}}

scenarios:
  - name: an event of a future kind is passed on as unknown and a heartbeat is dropped
    steps:
      - <<: *turn
        script:
          - send:
              - *started
              - {sequence: 1, heartbeat: {}}
              - $hex: 08 03 9a06 02 0801  # Sequence 3, with a message in field 99.
              - *complete
        expect: {kinds: [turn_started, unknown, turn_complete], responses: [sequence: "3"]}

  - name: a broken stream is watched from its last event and repeats are dropped
    steps:
      - <<: *turn
        script:
          - {send: [*started, *a], fail: {code: UNAVAILABLE}}
          - call: AgentService/WatchTurn
            request: {principal: *guest, session_id: s-1, after_sequence: "2"}
            send: [*a, *b]
          - call: AgentService/WatchTurn
            request: {after_sequence: "5"}
            fail: {code: INTERNAL}
          - {call: AgentService/WatchTurn, request: {after_sequence: "5"}, send: [*complete]}
        expect: {text: ab, kinds: [turn_started, text_delta, text_delta, turn_complete]}

  - name: a turn that was not accepted is sent again
    steps:
      - <<: *turn
        script:
          - fail: {code: UNAVAILABLE, reason: DRAINING}
          - {request: {message: Hello}, send: [*started, *complete]}
        expect: {kinds: [turn_started, turn_complete]}

  - name: a refusal to resume is raised after the events that came before it
    steps:
      - <<: *turn
        script:
          - {send: [*started, *a], fail: {code: UNAVAILABLE}}
          - {call: AgentService/WatchTurn, fail: {code: NOT_FOUND, reason: NOT_FOUND}}
        expect:
          text: a
          error: {reason: NOT_FOUND, code: NOT_FOUND, retryable: false}

  - name: an interrupted turn ends with an event and is not sent again unasked
    steps:
      - <<: *turn
        script:
          - send:
              - *started
              - {sequence: 2, error: {reason: ERROR_REASON_TURN_INTERRUPTED, retry_after: 1s}}
        expect:
          kinds: [turn_started, error]
          responses: [error: {reason: ERROR_REASON_TURN_INTERRUPTED, retry_after: 1s}]

  # As doubles, these two sequences are equal, and the second event would pass for a repeat.
  - name: an int64 above 2^53 is exact in events and in the cursor
    steps:
      - <<: *turn
        script:
          - send:
              - *started
              - {sequence: "9007199254740992", text_delta: {text: a}}
              - {sequence: "9007199254740993", text_delta: {text: b}}
          - call: AgentService/WatchTurn
            request: {after_sequence: "9007199254740993"}
            send:
              - sequence: "9007199254740995"
                turn_complete: {usage: {input_tokens: "9223372036854775807"}}
        expect:
          text: ab
          responses: [turn_complete: {usage: {input_tokens: "9223372036854775807"}}]
