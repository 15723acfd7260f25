# Any image with glibc, Node and npm will do as the base.
ARG BASE=docker.io/library/node:22-bookworm-slim

FROM ${BASE} AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
RUN node scripts/build.js && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM ${BASE}
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json LICENSE ./
COPY deploy/potluck.sh /usr/local/bin/potluck
# A new volume takes the owner of the folder that it covers.
RUN chmod 755 /usr/local/bin/potluck && install -d -o 1000 -g 1000 -m 700 /data
# `container` tells the server to check that /data is a volume that lasts.
ENV container=oci \
    NODE_ENV=production \
    PORT=4747 \
    POTLUCK_HOST=0.0.0.0 \
    POTLUCK_DATA=/data \
    POTLUCK_METRICS=off
USER 1000:1000
VOLUME /data
EXPOSE 4747
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s \
    CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["potluck"]
CMD ["serve"]
