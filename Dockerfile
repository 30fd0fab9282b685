FROM rust:1.95-bookworm AS build
WORKDIR /build
COPY . .
RUN cargo build --locked --profile dist

FROM debian:bookworm-slim
# For PostgreSQL over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /build/target/dist/tictactoe /usr/local/bin/
RUN install --directory --mode=700 --owner=10001 --group=10001 /data
USER 10001:10001
ENV TICTACTOE_HOST=0.0.0.0 TICTACTOE_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["tictactoe", "--check-health"]
ENTRYPOINT ["tictactoe"]
