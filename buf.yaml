version: v2
modules:
  - path: protos
lint:
  use:
    - STANDARD
    - COMMENT_ENUM
    - COMMENT_MESSAGE
    - COMMENT_RPC
    - COMMENT_SERVICE
  ignore_only:
    # RunTurn and WatchTurn stream the same TurnEvent, so that a client needs one handler.
    RPC_REQUEST_RESPONSE_UNIQUE:
      - protos/stillcart/agent/v1/agent.proto
    RPC_RESPONSE_STANDARD_NAME:
      - protos/stillcart/agent/v1/agent.proto
breaking:
  use:
    - FILE
