name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: .ci/run

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Build the jar, whose version must be the tag's
        run: test "$(./pipsandpins --version)" = "pipsandpins ${GITHUB_REF_NAME#v}"
      - name: Build the image
        run: |
          docker build -f config/Dockerfile -t "pipsandpins:${GITHUB_REF_NAME#v}" .
          docker save "pipsandpins:${GITHUB_REF_NAME#v}" | gzip > bot-app/target/pipsandpins-image.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: pipsandpins-${{ github.ref_name }}
          path: |
            bot-app/target/pipsandpins.jar
            bot-app/target/pipsandpins-image.tar.gz
          if-no-files-found: error
