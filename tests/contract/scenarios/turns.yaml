shared:
  - &guest {id: "guest-${run}", kind: PRINCIPAL_KIND_GUEST}
  - &turn {principal: *guest, session_id: "${session}", message: Hello}
  - &start
    call: AgentService/StartSession
    request: {principal: *guest}
    save: {session: session.id}

scenarios:
  - name: a shopping turn shows a card and fills the cart
    steps:
      - *start
      - call: AgentService/RunTurn
        token: shopping
        request: {<<: *turn, message: Two of your best lamp}
        model:
          - [tool_use: {name: get_product_details, input: {product_id: FW-1401}}]
          - [tool_use: {name: add_to_cart, input: {product_id: FW-1401, quantity: 2}}]
          - - tool_use:
                name: present_products
                input: {title: Lamps, picks: [{product_id: FW-1401, reason: Bright}]}
          - [text: Both are in your cart.]
        expect:
          text: Both are in your cart.
          same_as_direct: true
          responses:
            - turn_started: {session_id: "${session}"}
            - tool_result: {tool: get_product_details, status: TOOL_STATUS_OK}
            - cart_update: {cart: {lines: [{product_id: FW-1401, quantity: 2}]}}
            - ui: {products: {picks: [{product: {id: FW-1401}, reason: Bright}]}}
            - turn_complete: {stop_reason: end_turn, rounds: 4}

  - name: each message gets a request id of its own
    steps:
      - *start
      - {call: AgentService/RunTurn, request: *turn, model: [[text: One.]], expect: {text: One.}}
      - {call: AgentService/RunTurn, request: *turn, model: [[text: Two.]], expect: {text: Two.}}

  - name: a repeated request id replays the turn and runs nothing twice
    steps:
      - *start
      - call: AgentService/RunTurn
        request: {<<: *turn, request_id: first}
        model: [[text: Once.]]
        expect: {text: Once., model_calls: 1, responses: [turn_started: {request_id: first}]}
      - call: AgentService/RunTurn
        request: {<<: *turn, request_id: first}
        expect: {text: Once., model_calls: 0, same_as_direct: true}
      - call: AgentService/RunTurn
        request: {<<: *turn, request_id: first, message: Something else}
        expect:
          error: {reason: REQUEST_ID_REUSED, code: ALREADY_EXISTS, retryable: false}

  - name: a connection that is reset in mid-turn leaves no gap and no repeat
    steps:
      - *start
      - call: AgentService/RunTurn
        request: *turn
        network: {deliver: ①, reset_at: ②}
        model:
          - - text: Before ①
            - wait_for: delivered
            - text: ②
            - wait_for: reconnected
            - text: ③ after
        expect: {text: Before ①②③ after, model_calls: 1, same_as_direct: true}

  - name: text beyond ASCII arrives whole in both directions
    steps:
      - *start
      - call: AgentService/RunTurn
        request: {<<: *turn, message: "Größe M, 雨具, معطف, 👩🏽‍🚀"}
        model: [[text: "Très bien: 防水ジャケット 🧥 𝄞, שלום."]]
        expect: {text: "Très bien: 防水ジャケット 🧥 𝄞, שלום.", same_as_direct: true}
      - call: AgentService/GetTranscript
        request: {principal: *guest, session_id: "${session}"}
        expect:
          same_as_direct: true
          responses:
            - messages: [$bytes_contain: "Größe M, 雨具, معطف,", $bytes_contain: "🧥 𝄞"]

  - name: an integer above 2^53 in a tool call is not rounded
    steps:
      - *start
      - call: AgentService/RunTurn
        request: *turn
        model:
          - [tool_use: {name: get_product_details, input: {product_id: 9007199254740993}}]
          - [text: No such product.]
        expect:
          responses: [tool_call: {input_json: {$bytes_contain: "9007199254740993"}}]
