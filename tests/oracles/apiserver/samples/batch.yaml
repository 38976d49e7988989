samples:
  JobSpec:
    - template: &never { spec: { restartPolicy: Never, containers: [{ name: web, image: "web:1" }] } }
    - suspend: true
      template: &labelled
        metadata: { labels: { app: web } }
        spec: { restartPolicy: Never, serviceAccountName: web, containers: [{ name: web, image: "web:1" }] }
    - { template: *labelled, completionMode: Indexed, completions: 5, parallelism: 2 }
    - { template: *never, completionMode: Indexed, completions: 100001, backoffLimitPerIndex: 1, maxFailedIndexes: 3 }
    - { template: *never, completionMode: Indexed, completions: 5, successPolicy: { rules: [{ succeededCount: 2 }] } }
    - { template: { spec: { restartPolicy: OnFailure, containers: [{ name: web, image: "web:1" }] } } }
  Job:
    - spec: { template: *never }
    - spec: { template: *labelled, suspend: true }
    - spec: { template: *labelled, manualSelector: true, selector: { matchLabels: { app: web } } }
    - spec: { template: *labelled, completionMode: Indexed, completions: 5, parallelism: 2 }
    - spec: { template: *never, completionMode: Indexed, completions: 5, backoffLimitPerIndex: 1 }
  CronJob:
    - spec: { schedule: "@daily", jobTemplate: { spec: { template: *never } } }
    - spec:
        schedule: 30 2 * * 1-5
        jobTemplate: { spec: { template: *labelled, completionMode: Indexed, completions: 5 } }
  PodFailurePolicy: [{ rules: [{ action: FailJob, onExitCodes: { operator: In, values: [1, 2] } }] }]
  PodFailurePolicyRule:
    - { action: Count, onExitCodes: { operator: NotIn, values: [0, 3], containerName: web } }
    - { action: Ignore, onPodConditions: [{ type: DisruptionTarget }] }
  SuccessPolicyRule: [{ succeededCount: 1 }, { succeededIndexes: "0,2-3", succeededCount: 2 }]
words:
  labels: [job-name, controller-uid, batch.kubernetes.io/job-name, batch.kubernetes.io/controller-uid]
  parallelism: [5, 10000, 10001, 100000, 100001]
  completions: [2, 5, 100000, 100001]
  maxFailedIndexes: [5, 6, 10000, 10001]
  succeededIndexes: ["0", "4", "5", "0-4", "1-1", "3-1", "1,1", "0-2,2", "0,,1", "+1", "1-2-3", "0, 1", "01"]
  managedBy: [kubernetes.io/job-controller, a.io/b/c, a.io/, /a, a.io/a b, "a.io/a:b", a_b/c]
  timeZone: [UTC, utc, Etc/UTC, Europe/Paris, Europe/paris, EST, CEST, Local, US/Pacific, Etc/GMT+5, GMT+5, Europe]
  schedule:
    - "*/5 * * * *"
    - "0 0 31 2 *"
    - "60 * * * *"
    - "0 0 0 * *"
    - "0 0 * * 7"
    - "0 0 * JAN-mar Mon"
    - "5-1 * * * *"
    - "*/0 * * * *"
    - "1,,2 ? * * *"
    - "* * * * * *"
    - "@Daily"
    - "@every 1h30m"
    - "@every 1d"
    - "TZ=UTC 0 0 * * *"
