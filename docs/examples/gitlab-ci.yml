# Four shards side by side, then one verdict. Copy the jobs to .gitlab-ci.yml.
mutation-shard:
  image: maven:3.9-eclipse-temurin-17
  parallel: 4
  script:
    - mvn -B mutastic:run -Dmutastic.shard="$CI_NODE_INDEX/$CI_NODE_TOTAL" -Dmutastic.reports=none
    # All the jobs' artifacts are unpacked in one place, so each needs a path of its own.
    - mkdir -p "shards/$CI_NODE_INDEX"
    - cp target/mutastic/events.jsonl target/mutastic/oracle-graph.json "shards/$CI_NODE_INDEX/"
  artifacts:
    paths:
      - shards/
    expire_in: 1 day

mutation-verdict:
  image: maven:3.9-eclipse-temurin-17
  needs: [mutation-shard]
  script:
    - mvn -B mutastic:aggregate -Dmutastic.fromShards=shards -Dmutastic.threshold=80
  artifacts:
    when: always
    paths:
      - target/mutastic/
