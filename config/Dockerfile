# Build from the project's root: docker build -f config/Dockerfile -t pipsandpins .
FROM maven:3-eclipse-temurin-17 AS build
WORKDIR /src
COPY . .
RUN mvn -B -q -Dquick -Dmaven.test.skip package

# Temurin's image brings fontconfig, which the pictures need.
FROM eclipse-temurin:17-jre
RUN useradd --system --uid 10001 pips && install -d -o pips -m 700 /app/data /app/backups
COPY --from=build /src/bot-app/target/pipsandpins.jar /app/
COPY --chmod=755 config/docker-entrypoint.sh /app/
USER 10001
WORKDIR /app
ENV PIPS_BACKUP_DIR=/app/backups
VOLUME /app/data /app/backups
ENTRYPOINT ["/app/docker-entrypoint.sh"]
CMD ["run"]
