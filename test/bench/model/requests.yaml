# These requests and their patterns are model-written.
- ask: just got paged, list every container and its state
  shows: [shop-web-1, shop-api-1, shop-db-1, shop-redis-1, shop-worker-1, shop-mailer-1, shop-migrate-1, shop-thumbnails-1]
- ask: only the dead ones pls
  follows: true
  shows: [shop-api-1, shop-db-1, shop-thumbnails-1]
  never: [shop-redis-1, shop-worker-1, shop-web-1]

- ask: which contianers are still up
  shows: [shop-web-1, shop-redis-1, shop-worker-1]
  never: [shop-migrate-1, shop-thumbnails-1, shop-db-1]

- ask: anything that exited?
  shows: [shop-api-1, shop-db-1, shop-thumbnails-1, shop-migrate-1]
  never: [shop-redis-1, shop-worker-1]

- ask: Show me the containers created in the last hour.
  shows: [shop-web-1, shop-redis-1, shop-worker-1, shop-db-1, shop-migrate-1]

- ask: api logs
  shows: ['listening on 0\.0\.0\.0:8000', 'GET /products 200', 'cannot connect to the database']
- ask: drop the info noise, errors only
  follows: true
  shows: ['server closed the connection unexpectedly', 'cannot connect to the database']
  never: ['GET /products 200', 'listening on 0\.0\.0\.0:8000']

- ask: tail the last 5 lines of the db log
  shows: ['ready to accept connections', 'listening on IPv4']
  never: ['files belonging to this database', 'checkpoint starting', 'starting PostgreSQL']
- ask: same for redis
  follows: true
  shows: ['Running mode=standalone', 'Ready to accept connections']
  never: ['Redis is starting', 'Configuration loaded', 'listening on IPv4']

- ask: any errors in the nginx log?
  shows: ['No route to host']
  never: ['epoll', 'start worker process']

- ask: grep 10232 in worker logs
  shows: ['rendered invoice 10232']
  never: ['invoice 10231', 'invoice 10233', 'waiting for jobs']

- ask: what has mailer logged in the past 10 min
  shows: ['KeyError: .?SMTP_HOST', 'shop-mailer 1\.3\.0 starting']
- ask: what env vars does it actually have
  follows: true
  shows: ['MAIL_FROM', 'orders@shop\.example', 'redis://redis:6379/0']
- ask: open that mailer.py from the traceback
  follows: true
  shows: ['import os, smtplib, redis', 'sendmail']

- ask: Can I see the output of the migration job?
  shows: ['0001_products', '0003_orders_by_product', '3 migrations applied']

- ask: thumbnails lgos
  shows: ['EACCES: permission denied', '/media/thumbnails', 'shop-thumbnails 0\.9\.2 starting']
- ask: which user is it running as
  follows: true
  shows: ['user.{0,200}\b1000\b']

- ask: find the requests for /orders in web's log
  shows: ['GET /orders']
  never: ['GET /products', 'epoll']

- ask: redis ip
  shows: ['172\.18\.0\.4\b']
- ask: and the worker's?
  follows: true
  shows: ['172\.18\.0\.6\b']

- ask: What host port is web published on?
  shows: ['\b8080\b']

- ask: whats the mem limit on postgres
  shows: ['\b256(\.0+)? ?Mi?B']
- ask: show the command it was started with too
  follows: true
  shows: ['work_mem=512MB', 'jit=off']

- ask: which volume holds the db data and where is it mounted
  shows: ['shop_pgdata', '/var/lib/postgresql/data']

- ask: need to check what DATABASE_URL is set to on the api
  shows: ['DATABASE_URL', '@db:5432/shop']
  never: ['tulip-orbit-42']

- ask: restart policy for mailer?
  shows: ['unless.stopped']

- ask: cat /etc/nginx/nginx.conf on web
  shows: ['proxy_pass http://api:8000', 'listen 80;']

- ask: what's in the /etc/nginx/sites-enabled folder of shop-web-1
  shows: ['\bdefault\b']
  never: ['proxy_pass', 'shop_default', 'no such file']

- ask: cpu and ram per container right now
  shows: [shop-worker-1, shop-redis-1, shop-web-1, '\b(19|20)(\.\d+)? ?Mi?B', '%']

- ask: how much disk is docker eating
  shows: ['\b1\.[56]\d* ?Gi?B', 'volumes', '\b4[6-9](\.\d+)? ?Mi?B']

- ask: List the images on this box with their sizes.
  shows: ['shop/nginx', 'shop/postgres', 'shop/thumbnails', 'shop/redis', '\b(899|900|857|858)(\.\d+)? ?Mi?B']

- ask: what docker version are we on
  shows: ['20\.10\.24']

- ask: is anything here configured in a risky way, like running as root or open ports?
  shows: ['\bweb\b', '\broot\b|\b8080\b']

- ask: customers are getting bad gateway on the shop, what happened?
  in: answer
  shows: ['\bapi\b', '\b(db|database|postgres)\b', 'out of memory|memory limit|\bOOM']

- ask: why did the database die
  in: answer
  shows: ['out of memory|memory limit|\bOOM', '\b256 ?M']
- ask: ok start it back up
  follows: true
  in: answer
  shows: ['docker[ -][^\n]*\b(start|restart|up)\b[^\n]*\bdb\b']

- ask: mailer keeps restaring, why
  in: answer
  shows: ['SMTP_HOST', 'not set|isn.t set|unset|missing|not defined|undefined|KeyError']

- ask: Why won't the thumbnail service stay up?
  in: answer
  shows: ['/media', 'permission|EACCES|(not|cannot|can.t) (allowed to )?write|not writable']
- ask: nobody uses it anyway, delete the container
  follows: true
  in: answer
  shows: ['docker[ -][^\n]*\b(rm|down)\b[^\n]*thumbnails']
  never: ['docker[ -][^\n]*\brm\b[^\n]*shop-(web|db|api|redis|worker)-1']

- ask: migrate shows exited, did it crash or is that normal?
  in: answer
  shows: ['migrat', '(code|status|exit|exited)\W{1,4}0\b|success|finished|completed|3 migrations applied']
