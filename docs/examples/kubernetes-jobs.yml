# Four shards as an Indexed Job, then one verdict. It needs:
# - an image, here my-project:my-commit, with Maven, a JDK and your checkout in /project;
# - a storage class that can serve ReadWriteMany.
# Delete all three objects between runs. The verdict's Job starts suspended:
#   kubectl apply -f kubernetes-jobs.yml
#   kubectl wait --for=condition=complete --timeout=1h job/mutastic-shards
#   kubectl patch job/mutastic-verdict -p '{"spec":{"suspend":false}}'
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: mutastic-results
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 1Gi
---
apiVersion: batch/v1
kind: Job
metadata:
  name: mutastic-shards
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 4
  backoffLimit: 2
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: shard
          image: my-project:my-commit
          workingDir: /project
          env:
            - name: SHARDS # The same as completions.
              value: "4"
          command: [sh, -ec]
          args:
            - |
              # Kubernetes counts from 0, and shards from 1.
              shard=`expr "$JOB_COMPLETION_INDEX" + 1`
              mvn -B mutastic:run -Dmutastic.shard="$shard/$SHARDS"
              mkdir -p "/results/shards/$shard"
              cp target/mutastic/events.jsonl target/mutastic/oracle-graph.json "/results/shards/$shard/"
          volumeMounts:
            - name: results
              mountPath: /results
      volumes:
        - name: results
          persistentVolumeClaim:
            claimName: mutastic-results
---
apiVersion: batch/v1
kind: Job
metadata:
  name: mutastic-verdict
spec:
  suspend: true
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: verdict
          image: my-project:my-commit
          workingDir: /project
          command: [sh, -ec]
          args:
            - |
              trap 'cp -r target/mutastic /results/ || true' EXIT
              mvn -B mutastic:aggregate -Dmutastic.fromShards=/results/shards -Dmutastic.threshold=80
          volumeMounts:
            - name: results
              mountPath: /results
      volumes:
        - name: results
          persistentVolumeClaim:
            claimName: mutastic-results
