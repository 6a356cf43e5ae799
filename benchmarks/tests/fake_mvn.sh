#!/bin/sh
# Stands in for Maven: notes each call, and hands out the result files that lie in $FAKE.
echo "$* $MAVEN_OPTS" >> "$FAKE/calls"
note_edits() { echo "$1:$(grep -rs Integer.signum src | wc -l | tr -d " ")" >> "$FAKE/edits"; }
case "$*" in
  *" test") note_edits test ;;
  *mutationCoverage*dryRun*) touch "$FAKE/fetched" ;;
  *mutationCoverage*)
    [ -e "$FAKE/fetched" ] || { echo "[ERROR] not available in offline mode"; exit 1; }
    mkdir -p target/pit-reports && cp "$FAKE/pit.xml" target/pit-reports/mutations.xml ;;
  *:run\ *|*:aggregate\ *)
    note_edits run
    echo "[DEBUG] oracle analysis took 0 ms"
    case "$*" in
      *observe=true*) stream=observed ;;
      *isolation=jvm*) stream=reference ;;
      *workers=1*) stream=one-worker ;;
      *shard=1/*) stream=first-shard ;;
      *fromShards*) stream=merged ;;
      *) stream=fast ;;
    esac
    [ -e "$FAKE/$stream" ] || { echo "[ERROR] a worker died"; exit 1; }
    mkdir -p .mutastic target/mutastic && cp "$FAKE/$stream" target/mutastic/events.jsonl
    cp "$FAKE/telemetry" target/mutastic/telemetry.json ;;
esac
