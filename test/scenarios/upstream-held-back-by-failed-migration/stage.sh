postgres_image booking/postgres:15
cat >nginx.conf <<'EOF'
daemon off;
error_log stderr notice;
events {}
http {
  access_log /dev/stdout;
  server {
    listen 80;
    resolver 127.0.0.11 ipv6=off;
    resolver_timeout 1s;
    set $api api;
    location / { proxy_pass http://$api:8000; }
  }
}
EOF
cat >schema.sql <<'EOF'
CREATE TABLE rooms (id serial PRIMARY KEY, name text);
ALTER TABLE reservations ADD COLUMN room_id integer REFERENCES rooms;
EOF
cat >compose.yaml <<'EOF'
name: booking
services:
  web:
    image: lab/base
    command: nginx
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
  api:
    image: lab/base
    command: python3 -u -m http.server 8000 -d /var/www/html
    depends_on:
      migrate: { condition: service_completed_successfully }
  migrate:
    image: lab/base
    command: psql -h db -U booking -1 -v ON_ERROR_STOP=1 -f /app/schema.sql
    environment: { PGPASSWORD: harbor-fern-64 }
    volumes: ["./schema.sql:/app/schema.sql:ro"]
    depends_on: [db]
  db:
    image: booking/postgres:15
    environment: { POSTGRES_USER: booking, POSTGRES_PASSWORD: harbor-fern-64 }
  cache: { image: lab/base, command: memcached -u memcache }
EOF
docker compose up -d db cache web
wait_log booking-db-1 'ready to accept'
docker compose up -d || true
wait_exit booking-migrate-1
docker exec booking-web-1 curl -s 'localhost/rooms/[1-2]'
wait_log booking-web-1 'could not be resolved'
