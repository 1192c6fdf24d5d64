postgres_image recipes/postgres:15
cat >compose.yaml <<'EOF'
name: recipes
services:
  db:
    image: recipes/postgres:15
    environment: { POSTGRES_USER: recipes, POSTGRES_PASSWORD: saffron-pot-90 }
    healthcheck: { test: pg_isready, interval: 1s, retries: 20 }
  cache: { image: lab/base, command: memcached -u memcache }
EOF
docker compose up -d
wait_health recipes-db-1 healthy
within 20 sh -c '[ "$(docker logs recipes-db-1 2>&1 | grep -c "FATAL: *role")" -ge 3 ]'
docker exec recipes-db-1 psql -U recipes -c 'SELECT 1'
