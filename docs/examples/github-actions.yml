# Four shards side by side, then one verdict. Copy it to .github/workflows/mutation.yml.
name: Mutation testing

on: [push, pull_request]

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn -B mutastic:run -Dmutastic.shard="$SHARD" -Dmutastic.reports=none
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        with:
          name: mutastic-shard-${{ matrix.shard }}
          path: |
            target/mutastic/events.jsonl
            target/mutastic/oracle-graph.json
          if-no-files-found: error
          overwrite: true

  verdict:
    needs: shard
    # A skipped job satisfies a required check, so this one runs, and fails, when a shard has failed.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/download-artifact@v4
        with:
          pattern: mutastic-shard-*
          path: shards
      - run: mvn -B mutastic:aggregate -Dmutastic.fromShards=shards -Dmutastic.threshold=80 -Dmutastic.format=github
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: mutastic-reports
          path: target/mutastic
          overwrite: true
