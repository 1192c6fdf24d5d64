postgres_image library/postgres:15
cat >api.py <<'EOF'
import os, psycopg2
from flask import Flask

app = Flask(__name__)


@app.get("/health")
def health():
    psycopg2.connect(os.environ["DATABASE_URL"], connect_timeout=2).close()
    return "ok"
EOF
cat >compose.yaml <<'EOF'
name: library
services:
  api:
    image: lab/apps
    command: gunicorn -b 0.0.0.0:8000 --chdir /app api:app
    environment:
      DATABASE_URL: postgresql://library:quiet-shelf-31@db/library
    volumes: ["./api.py:/app/api.py:ro"]
    healthcheck: { test: "curl -fsS localhost:8000/health", interval: 1s, retries: 2 }
    depends_on: [db]
  db:
    image: library/postgres:15
    stop_signal: SIGINT
    environment: { POSTGRES_USER: library, POSTGRES_PASSWORD: quiet-shelf-31 }
  cache: { image: lab/base, command: memcached -u memcache }
EOF
docker compose up -d db cache
wait_log library-db-1 'ready to accept'
docker compose up -d
wait_health library-api-1 healthy
docker compose stop db
wait_health library-api-1 unhealthy
