postgres_image crm/postgres:15
cat >sync.php <<'EOF'
<?php
$db = new PDO('pgsql:host=' . getenv('DB_HOST') . ';dbname=crm', 'crm', getenv('DB_PASSWORD'));
while ($db->query('SELECT 1')) {
    echo "contacts are up to date\n";
    sleep(60);
}
EOF
cat >compose.yaml <<'EOF'
name: crm
services:
  sync:
    image: lab/apps
    command: php /app/sync.php
    environment: { DB_HOST: postgres, DB_PASSWORD: cedar-lamp-88 }
    volumes: ["./sync.php:/app/sync.php:ro"]
    depends_on: [database]
  database:
    image: crm/postgres:15
    environment: { POSTGRES_USER: crm, POSTGRES_PASSWORD: cedar-lamp-88 }
  cache: { image: lab/base, command: memcached -u memcache }
EOF
docker compose up -d database cache
wait_log crm-database-1 'ready to accept'
docker compose up -d
wait_exit crm-sync-1
