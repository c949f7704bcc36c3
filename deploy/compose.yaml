# Stillcart on one machine, with the reference store. docs/deploying.md lists the variables to set.
name: stillcart

x-service: &service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Longer than the drain. The default of 10 s would cut running turns.
  stop_grace_period: 40s
  healthcheck:
    test: [CMD, python, /opt/stillcart/healthcheck.py]
    interval: 10s
    timeout: 5s
    start_period: 60s

x-agent: &agent
  <<: *service
  configs: [stillcart.toml]
  networks: [default, database]
  depends_on:
    assembly: {condition: service_healthy}
    postgres: {condition: service_healthy}
    store: {condition: service_healthy}

x-agent-environment: &agent-environment
  ANTHROPIC_API_KEY: ${ANTHROPIC_API_KEY:?Set it to a Claude API key}
  PGPASSWORD: ${POSTGRES_PASSWORD:?Set it to a new random password}
  STILLCART_ASSEMBLY: assembly:7400
  STILLCART_ASSEMBLY_TOKEN_FILE: /run/secrets/peer-token
  STILLCART_CONFIG: /stillcart.toml
  STILLCART_DATABASE_URL: postgresql://stillcart@postgres/stillcart
  STILLCART_DRAIN_SECONDS: "25"
  STILLCART_STORE: store:7403
  STILLCART_STORE_TOKEN_FILE: /run/secrets/peer-token
  STILLCART_TOKENS_FILE: /run/secrets/tokens

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: stillcart
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it to a new random password}
    networks: [database]
    volumes: ["sessions:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the Unix socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, stillcart]
      interval: 5s
      start_period: 30s

  assembly:
    <<: *service
    command: [serve, assembly]
    environment:
      STILLCART_BUNDLE_DIR: /var/lib/stillcart
      STILLCART_CONFIG: /stillcart.toml
      # With one replica, a release needs no first step: the volume keeps every bundle served.
      STILLCART_KEEP_BUNDLES: "true"
      STILLCART_LISTEN: 0.0.0.0:7400
      STILLCART_TOKENS_FILE: /run/secrets/tokens
    configs: [stillcart.toml]
    secrets: [tokens]
    volumes: ["bundles:/var/lib/stillcart"]
    ports: ["127.0.0.1:7400:7400"]

  shopping:
    <<: *agent
    command: [serve, shopping]
    environment:
      <<: *agent-environment
      STILLCART_LISTEN: 0.0.0.0:7401
    secrets: [tokens, {source: shopping-token, target: peer-token}]
    ports: ["127.0.0.1:7401:7401"]

  merchant:
    <<: *agent
    command: [serve, merchant]
    environment:
      <<: *agent-environment
      STILLCART_LISTEN: 0.0.0.0:7402
    secrets: [tokens, {source: merchant-token, target: peer-token}]
    ports: ["127.0.0.1:7402:7402"]

  store:
    <<: *service
    command: [serve, store]
    environment:
      STILLCART_DATABASE: /var/lib/stillcart/store.db
      STILLCART_LISTEN: 0.0.0.0:7403
      STILLCART_TOKENS_FILE: /run/secrets/tokens
    secrets: [tokens]
    volumes: ["store:/var/lib/stillcart"]

configs:
  stillcart.toml:
    file: ${CONFIG_FILE:-./kubernetes/base/stillcart.toml}

secrets:
  tokens: {environment: TOKENS}
  shopping-token: {environment: SHOPPING_TOKEN}
  merchant-token: {environment: MERCHANT_TOKEN}

networks:
  database: {internal: true}

volumes:
  bundles:
  sessions:
  store:
