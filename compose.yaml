# `docker compose up` serves Roost at http://127.0.0.1:8080.
#
# The default keys and password below are public, and for development only.
# To use your own, set the variables in your shell or in .env before the first
# start. `openssl rand -base64 32` makes a key, `openssl rand -hex 16` a password.
name: roost

services:
  roost:
    build: .
    ports:
      - "127.0.0.1:${ROOST_PORT:-8080}:8080"
    environment:
      ROOST_DATABASE_URL: postgres://roost:${POSTGRES_PASSWORD:-development-only}@postgres:5432/roost?sslmode=disable
      # The default is "development-only-roost-masterkey" in base64.
      ROOST_MASTER_KEY: ${ROOST_MASTER_KEY:-ZGV2ZWxvcG1lbnQtb25seS1yb29zdC1tYXN0ZXJrZXk=}
      ROOST_ADMIN_KEY: ${ROOST_ADMIN_KEY:-development-only-roost-admin-key}
      # Passed on only when set.
      ROOST_ALLOW_NETWORKS:
      OPENAI_API_KEY:
      ANTHROPIC_API_KEY:
      OLLAMA_HOST:
      ROOST_EMBEDDING_MODEL:
    volumes:
      # Keeps the built-in embedding model, which is fetched on first use.
      - home:/home/nonroot
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: pgvector/pgvector:pg18
    command: [postgres, -c, max_connections=300, -c, shared_preload_libraries=pg_stat_statements]
    shm_size: 256mb
    environment:
      POSTGRES_USER: roost
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-development-only}
      POSTGRES_DB: roost
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP: while it sets itself up, the image runs a server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=roost]
      interval: 2s
      start_period: 60s
    restart: unless-stopped

volumes:
  postgres:
  home:
