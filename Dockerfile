FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp

FROM node:22-slim
COPY --from=build /tmp/miniflota-*.tgz /tmp/
RUN npm install --global /tmp/miniflota-*.tgz && npm cache clean --force && install -d -m 700 -o node -g node /data
USER node
ENV MINIFLOTA_HOST=0.0.0.0 MINIFLOTA_DATA=/data
VOLUME /data
EXPOSE 4747
ENTRYPOINT ["miniflota"]
