postgres_image tracker/postgres:15
cat >app.py <<'EOF'
import os, signal, psycopg2

db = psycopg2.connect(host="db", user="tracker", password=os.environ["DB_PASSWORD"])
print("connected, waiting for tickets")
signal.pause()
EOF
cat >compose.yaml <<'EOF'
name: tracker
services:
  app:
    image: lab/base
    command: python3 -u /app/app.py
    environment: { DB_PASSWORD: "${DB_PASSWORD}" }
    volumes: ["./app.py:/app/app.py:ro"]
    depends_on: [db]
  db:
    image: tracker/postgres:15
    environment: { POSTGRES_USER: tracker, POSTGRES_PASSWORD: "${DB_PASSWORD}" }
    volumes: ["pgdata:/var/lib/postgresql/data"]
  cache: { image: lab/base, command: memcached -u memcache }
volumes:
  pgdata:
EOF
echo DB_PASSWORD=first-acorn-11 >.env
docker compose up -d db cache
wait_log tracker-db-1 'ready to accept'
echo DB_PASSWORD=second-walnut-29 >.env
docker compose up -d db
wait_log tracker-db-1 'ready to accept'
docker compose up -d
wait_exit tracker-app-1
