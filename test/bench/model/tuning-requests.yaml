# The prompt was tuned on these, so their score says nothing about other requests.
- ask: why is web giving 502s?
  in: answer
  shows: [memory]
- ask: and how do I fix that?
  follows: true
  in: answer
  shows: [memory]
- ask: what else is running?
  follows: true
  shows: [shop-redis-1]
  never: [shop-migrate-1]
- ask: show the last 4 lines from worker
  shows: ['shop-worker-1: \d+ line']
- ask: what environment does it have?
  follows: true
  shows: [shop-worker-1, command]
- ask: which containers were created last week?
  shows: [of 8 containers]
- ask: errors in api since 3pm
  shows: ['shop-api-1: \d+ error']
- ask: show web's nginx.conf
  shows: [proxy_pass|http]
- ask: what is using the memory?
  shows: [MEMORY, shop-redis-1]
- ask: delete the db container
  shows: [docker rm shop-db-1]
- ask: what ports does web publish?
  shows: [shop-web-1, "80"]
- ask: grep SMTP in the mailer logs
  shows: [SMTP_HOST]
- ask: show me everything that has exited
  shows: [shop-db-1]
  never: [shop-redis-1]
- ask: what has db been logging?
  shows: ['shop-db-1: \d+ lines\.']
- ask: any errors from web today?
  shows: [upstream]
- ask: what's db's restart policy?
  shows: [shop-db-1, command]

# Containers and images
- ask: whats still up
  shows: [shop-web-1, shop-redis-1, shop-worker-1]
  never: [shop-migrate-1]
- ask: ok and the stopped ones
  follows: true
  shows: [shop-db-1, shop-api-1, shop-thumbnails-1, shop-migrate-1]
  never: [shop-redis-1]
- ask: list every contianer, dead or alive
  shows: [shop-web-1, shop-api-1, shop-db-1, shop-redis-1, shop-worker-1, shop-mailer-1, shop-migrate-1, shop-thumbnails-1]
- ask: what images do we have on this box and how big are they
  shows: ['shop/nginx', 'shop/postgres', 'shop/mailer', 'shop/thumbnails', '\b(899|900|857|858)(\.\d+)?\s*M|\b0\.(9|84)\d*\s*G']
- ask: anything stuck in a restart loop?
  in: answer
  shows: [mailer, 'restart|loop']

# Logs
- ask: api logs pls
  shows: ['listening on 0\.0\.0\.0:8000', 'cannot connect to the database']
- ask: just the errors
  follows: true
  shows: ['server closed the connection unexpectedly']
  never: ['GET /products 200']
- ask: last 3 lines from postgres
  shows: ['database system is ready to accept connections']
  never: ['running bootstrap script', 'starting PostgreSQL']
- ask: same for redis
  follows: true
  shows: ['Memory overcommit must be enabled', 'Ready to accept connections']
  never: ['Redis is starting']
- ask: grep 502 in the nginx logs
  shows: ['GET /(products|orders)\?page=\d+ HTTP/1\.1"\s+502']
  never: ['epoll']
- ask: find invoice 10232 in the worker log
  shows: ['rendered invoice 10232']
- ask: search all the logs for "permission denied"
  shows: [thumbnails, 'EACCES: permission denied, mkdir']
  never: ['rendered invoice']
- ask: what did worker log in the last 10 min
  shows: ['waiting for jobs on queue invoices', 'rendered invoice 10233']
- ask: web logs since 08:53:16 utc
  shows: ['No route to host']
  never: ['epoll', 'start worker process']
- ask: show me what the migration printed
  shows: ['Applying 0001_products', '3 migrations applied']
- ask: gimme the stack trace from mailer
  shows: ['Traceback', 'KeyError: .SMTP_HOST']

# Settings
- ask: env vars for mailer
  shows: ['MAIL_FROM', 'orders@shop\.example', 'redis://redis:6379/0']
- ask: and api's?
  follows: true
  shows: ['DATABASE_URL', '@db:5432/shop']
  never: ['MAIL_FROM']
- ask: which host port is web on
  shows: ['\b8080\b']
- ask: whats mounted into it
  follows: true
  shows: ['/tmp/srv-main/shop/nginx\.conf', '/etc/nginx/nginx\.conf']
- ask: db memory limit?
  shows: ['\b256(\.0+)?\s*M|\b268(\.\d+)?\s*M|268,?435,?456']
- ask: what command was postgres started with
  shows: ['work_mem=512MB', 'jit=off']
- ask: i need the ip of the redis container
  shows: ['172\.18\.0\.4\b']
- ask: show the restart polcy on mailer
  shows: ['unless-stopped']

# Files
- ask: cat /etc/nginx/nginx.conf in web
  shows: ['proxy_pass http://api:8000', 'daemon off']
- ask: whats max_connections set to in /var/lib/postgresql/data/postgresql.conf on db
  shows: ['max_connections\s*=\s*100\b']
- ask: let me see the script the worker runs
  shows: ['blpop\("invoices"\)']
- ask: ls /etc/nginx/sites-enabled on the nginx container
  shows: ['sites-enabled', '\bdefault\b']

# Resource use
- ask: cpu and mem per container
  shows: [shop-web-1, shop-redis-1, shop-worker-1, '\b(19(\.[12]\d*)?|20(\.[01]\d*)?)\s*M', '\b(3\.[79]\d*|4)\s*M']
- ask: is redis the one eating the most ram?
  follows: true
  in: answer
  shows: [worker, '\b(19(\.[12]\d*)?|20(\.[01]\d*)?)\s*M|worker[^.\n]{0,60}(most|more|highest|largest|biggest)|(most|highest|largest|biggest)[^.\n]{0,60}worker']
- ask: how much disk is docker taking up
  shows: ['\b1\.(6\d*\s*G|50?\d?\s*Gi)', '\b(48\.[78]\d*|49|46\.5\d*)\s*M']

# Causes and yes/no questions
- ask: site is throwing 502s, whats going on
  in: answer
  shows: ['\bapi\b', '\bdb\b|database|postgres', '\bOOM|out.of.memory|memory limit']
- ask: why did db die
  in: answer
  shows: ['\bOOM|out.of.memory|memory limit', '\b256(\.0+)?\s*M|\b268(\.\d+)?\s*M']
- ask: show me its logs
  follows: true
  shows: ['database system is ready to accept connections']
  never: ['Redis is starting']
- ask: no order emails going out, why
  in: answer
  shows: [mailer, SMTP_HOST]
- ask: open the python file thats crashing
  follows: true
  shows: ['import os, smtplib, redis', 'blpop\("mail"\)']
- ask: thumbnials wont start. any idea?
  in: answer
  shows: ['permission|EACCES|not writable|(cannot|can.t) write', '/media']
- ask: what user does it run as
  follows: true
  shows: ['(user|uid).{0,40}\b1000\b']
- ask: did the migrations go through ok?
  in: answer
  shows: [migrat, '(3|three) migrations|migrations (were |all )*applied|(exit\w*|code|status)\W+(with )?(code )?0\b|(completed|finished|ran|exited) (successfully|cleanly|normally)']
- ask: then why is api down
  follows: true
  in: answer
  shows: ['\bdb\b|database|postgres', 'refused|(cannot|can.t|could not|couldn.t|failed to|unable to) (re)?(connect|reach)|\bOOM|out.of.memory']
- ask: whats still up on this box
  shows: [shop-web-1, shop-redis-1, shop-worker-1]
- ask: and the dead ones?
  follows: true
  shows: [shop-db-1, shop-api-1, shop-thumbnails-1]
  never: [shop-redis-1]
- ask: gimme all contianers, stopped too
  shows: [shop-web-1, shop-api-1, shop-worker-1, shop-mailer-1, shop-migrate-1, shop-redis-1, shop-thumbnails-1, shop-db-1]
- ask: anything stuck in a restart loop?
  in: answer
  shows: ['mailer[^\n]*(restart|loop)|(restart|loop)[^\n]*mailer']
- ask: ugh whats its problem
  follows: true
  in: answer
  shows: [SMTP_HOST]
- ask: which images do we have lying around
  shows: ['shop/nginx.*1\.22', 'shop/postgres', 'shop/thumbnails.*0\.9\.2', '899|85[78]|\b0\.(9|8\d?)\s*Gi?B']
- ask: what image tag is mailer on
  shows: ['shop/mailer[^\n]*1\.3\.0']
- ask: api logs pls
  shows: ['GET /reports/sales', cannot connect to the database]
- ask: same for postgres
  follows: true
  shows: [database system is ready to accept connections]
- ask: last 2 lines from worker
  shows: [rendered invoice 10232, rendered invoice 10233]
  never: [rendered invoice 10231, waiting for jobs]
- ask: grep 502 in the nginx logs
  shows: ['GET /(orders|products)\?page=\d+ HTTP/1\.1" 502']
  never: [start worker process]
- ask: only the /orders ones
  follows: true
  shows: ['GET /orders\?page=\d+']
  never: ['GET /products\?page=']
- ask: search all the logs for permission denied, no idea which service it was
  shows: ['EACCES: permission denied', /media/thumbnails]
- ask: find invoice 10232 in the worker log
  shows: [rendered invoice 10232]
- ask: any warnings in the redis log? show me
  shows: [Memory overcommit must be enabled]
- ask: what did web log in the past 5 min
  shows: ['No route to host|HTTP/1\.1" 502']
- ask: mailer output since 08:53:20 utc
  shows: ["KeyError: 'SMTP_HOST'"]
  never: ['(KeyError.*){3}']
- ask: did the migrations go thru
  in: answer
  shows: ['3 migrations applied|0003_orders_by_product|migrat[^\n]*(success|exit(ed)?\D{0,15}\b0\b)']
- ask: let me see the script it ran
  follows: true
  shows: [CREATE TABLE IF NOT EXISTS products]
- ask: env vars on mailer
  shows: ['MAIL_FROM.*orders@shop\.example', REDIS_URL]
- ask: and its restart policy?
  follows: true
  shows: [unless-stopped]
- ask: what port do i hit for the website
  shows: ['\b8080\b']
- ask: whats the mem limit on db
  shows: ['\b256(\.0+)?\s*M|268435456|\b268(\.\d+)?\s*MB']
- ask: what args was it started with
  follows: true
  shows: [work_mem=512MB, jit=off]
- ask: where does postgress keep its data, which volume
  shows: [shop_pgdata, /var/lib/postgresql/data]
- ask: need the ip of redis
  shows: ['172\.18\.0\.4\b']
- ask: is api pointed at the right db host?
  in: answer
  shows: ['\bdb:5432|\bdb\b[^\n]*\b5432\b']
- ask: show me the nginx conf
  shows: ['proxy_pass\s+http://api:8000', 'listen\s+80\b']
- ask: cat /app/server.py from api
  shows: [BaseHTTPRequestHandler, 'FROM products p, orders o']
- ask: ls /etc/nginx/sites-enabled on web
  shows: ['sites-enabled.*\bdefault\b']
- ask: whats max_connections set to in db's postgresql.conf
  shows: ['max_connections\s*=\s*100\b']
- ask: who's eating the ram
  shows: ['worker[^\n]*\b(19|20)(\.\d+)?\s*M', redis]
- ask: how much cpu is redis using rn
  shows: ['redis.*\b0(\.(15|1|2))?\s*%']
- ask: how much disk is docker hogging
  shows: ['\b1\.(5|6)\d*\s*G', volumes]
- ask: site is throwing 502s, whats going on
  in: answer
  shows: ['\bapi\b', '\bdb\b|database|postgres', 'out.of.memory|\bOOM|memory limit']
- ask: did db get oom killed?
  in: answer
  shows: ['\b137\b|\b256\s*M|ran out of memory|was (OOM.killed|killed)|oom.?killed\W{1,6}(true|yes)']
- ask: show me what api was logging when that happened
  follows: true
  shows: [server closed the connection unexpectedly]
- ask: why wont thumbnails start
  in: answer
  shows: ['EACCES|permission', /media]
- ask: what user does it run as
  follows: true
  shows: ['(user|uid)[^\n]*\b1000\b']
- ask: k open that index.js
  follows: true
  shows: ['fs\.watch\("/media"']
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
