postgres_image ledger/postgres:15
cat >api.py <<'EOF'
import os, psycopg2
from flask import Flask

db = psycopg2.connect(os.environ["DATABASE_URL"])
app = Flask(__name__)
app.get("/")(lambda: "ok")
EOF
cat >compose.yaml <<'EOF'
name: ledger
services:
  api:
    image: lab/apps
    command: gunicorn -b 0.0.0.0:8000 --chdir /app api:app
    environment:
      DATABASE_URL: postgresql://ledger:river-stone-5@db:5433/ledger
    volumes: ["./api.py:/app/api.py:ro"]
    depends_on: [db]
  db:
    image: ledger/postgres:15
    ports: ["5433:5432"]
    environment: { POSTGRES_USER: ledger, POSTGRES_PASSWORD: river-stone-5 }
  cache: { image: lab/base, command: [redis-server, --save, "", --protected-mode, "no"] }
EOF
docker compose up -d db cache
wait_log ledger-db-1 'ready to accept'
docker compose up -d
wait_exit ledger-api-1
