# PostgreSQL, an S3 server, two nodes and a dispatcher. No port is published. See docs/deployment.md.
name: dci

x-dci: &dci
  image: dci
  pull_policy: never # node1 builds it. Several services that build one tag can collide.
  init: true
  restart: unless-stopped
  env_file: .env # for DCI_SECRET_* and any other setting
  environment:
    DCI_DATABASE_URL: postgresql://dci@postgres/dci
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in deploy/.env}
    DCI_ARCHIVE_URL: s3://dci/raw
    AWS_ENDPOINT_URL: http://s3:8333
    AWS_ACCESS_KEY_ID: dci
    AWS_SECRET_ACCESS_KEY: ${S3_PASSWORD:?Set S3_PASSWORD in deploy/.env}
    AWS_DEFAULT_REGION: us-east-1
    DCI_SCRAPYD_URLS: http://node1:6800,http://node2:6800
    SCRAPYD_BIND_ADDRESS: 0.0.0.0
    SCRAPYD_USERNAME: dci
    SCRAPYD_PASSWORD: ${SCRAPYD_PASSWORD:?Set SCRAPYD_PASSWORD in deploy/.env}
    DCI_CONTACT: ${DCI_CONTACT:?Set DCI_CONTACT in deploy/.env}
    DCI_ACCEPT_LICENSES: ${DCI_ACCEPT_LICENSES:-}
    FIRECRAWL_API_KEY: ${FIRECRAWL_API_KEY:-}
    SCRAPFLY_API_KEY: ${SCRAPFLY_API_KEY:-}
    PEERINGDB_API_KEY: ${PEERINGDB_API_KEY:-}
    GITHUB_TOKEN: ${GITHUB_TOKEN:-}

x-node: &node
  <<: *dci
  shm_size: 512mb
  # The image's egg is put where scrapyd keeps them, so a new image is a new deployment.
  command: [sh, -c, "install -D -m 644 /opt/dci/dci.egg eggs/dci/0.egg && exec /opt/dci/deploy/start-node"]
  healthcheck:
    test: [CMD, python, -c, "import socket; socket.create_connection(('127.0.0.1', 6800))"]
    interval: 10s
  depends_on:
    postgres: { condition: service_healthy }
    s3: { condition: service_healthy }

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: dci
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=dci]
      interval: 5s

  s3:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    # Only the S3 gateway listens beyond the container. SeaweedFS's other parts ask for no password.
    entrypoint:
      - weed
      - server
      - -dir=/data
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -master.telemetry=false
      - -master.volumeSizeLimitMB=1024
      - -volume.max=0
      - -s3
      - -s3.ip.bind=0.0.0.0
      - -s3.port.iceberg=0
    environment:
      AWS_ACCESS_KEY_ID: dci
      AWS_SECRET_ACCESS_KEY: ${S3_PASSWORD}
    volumes: [bucket:/data]
    # Healthy once the bucket exists. A check that finds none creates it.
    healthcheck:
      test: >-
        echo s3.bucket.list | weed shell -master=127.0.0.1:9333 | grep -q dci
        || { echo s3.bucket.create -name dci | weed shell -master=127.0.0.1:9333; false; }
      interval: 15s
      start_period: 90s

  node1:
    <<: *node
    hostname: node1
    build: { context: .., dockerfile: deploy/Dockerfile }
    pull_policy: build

  node2:
    <<: *node
    hostname: node2

  dispatcher:
    <<: *dci
    command: [sh, -c, "while true; do dci dispatch; sleep 60; done"]
    depends_on:
      node1: { condition: service_healthy }
      node2: { condition: service_healthy }

  pruner:
    <<: *dci
    command: [sh, -c, "while true; do dci prune; sleep 86400; done"]
    depends_on:
      postgres: { condition: service_healthy }
      s3: { condition: service_healthy }

volumes:
  database:
  bucket:
