FROM lab/base
COPY docker-entrypoint.sh /usr/local/bin/
RUN install -d -o postgres -g postgres -m 700 /var/lib/postgresql/data /run/postgresql
ENV PGDATA=/var/lib/postgresql/data
USER postgres
EXPOSE 5432
ENTRYPOINT ["docker-entrypoint.sh"]
CMD ["postgres"]
