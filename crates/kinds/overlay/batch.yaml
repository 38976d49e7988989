Job:
  help: Runs Pods until enough of them have finished well.
  fields:
    spec: { help: "The Pods, how many must succeed, and when to give up.", primary: true }

# A CronJob's template has this type too, and gets none of a Job's defaults. They are in batch/job.rs.
JobSpec:
  help: The work of a Job.
  fields:
    template: The Pods to make. Their `restartPolicy` must be `Never` or `OnFailure`.
    completions: { help: How many Pods must succeed., min: 0, primary: true }
    parallelism: { help: How many Pods may run at once., min: 0, primary: true }
    completionMode: With `Indexed`, each completion has a number, which its Pod can read.
    backoffLimit: { help: How many failures are retried before the Job fails., min: 0, primary: true }
    backoffLimitPerIndex: { help: How many failures of one index are retried before that index fails., min: 0 }
    maxFailedIndexes: { help: How many indexes may fail before the rest are given up., min: 0, max: 100000 }
    activeDeadlineSeconds: { help: How long the Job may run before it fails., min: 0, unit: seconds }
    ttlSecondsAfterFinished: { help: How long a finished Job stays before it is deleted., min: 0, unit: seconds }
    suspend: { help: Whether the Job is held back. Its running Pods are then deleted., isPointer: true }
    podFailurePolicy: What each sort of failure means for the Job.
    successPolicy: When an indexed Job has succeeded although some indexes have not.
    podReplacementPolicy: Whether a Pod is replaced as soon as it is being stopped, or only once it has failed.
    selector: Chooses the Pods that it owns. Leave it out, and the server makes one.
    manualSelector: { help: Whether the selector is yours and not the server's., isPointer: true }
    managedBy:
      {
        help: "The controller that runs the Job in place of the built-in one, such as `kueue.x-k8s.io/multikueue`.",
        format: batch::spec::CONTROLLER_NAME,
        notEmpty: true,
      }

PodFailurePolicy:
  help: Tells failures that are worth a retry from those that are not.
  fields:
    rules: { help: The first that fits a failed Pod decides., primary: true }

PodFailurePolicyRule:
  help: One sort of failure and what follows from it.
  fields:
    action: { help: "Whether the failure counts, is ignored, or fails its index or the whole Job.", required: true }
    onExitCodes: { help: Tells the failure by a container's exit code., primary: true }
    onPodConditions: Tells the failure by any of these conditions of the Pod.

PodFailurePolicyOnExitCodesRequirement:
  help: A condition on the exit codes of a failed Pod.
  fields:
    operator: { help: Whether the code must be among the values or not., required: true }
    values: { help: The exit codes in rising order., required: true }
    containerName: The container that is meant. It is any of them otherwise.

PodFailurePolicyOnPodConditionsPattern:
  help: A condition that a failed Pod may have.
  fields:
    type: { help: "The condition's name, such as `DisruptionTarget`.", required: true, format: QUALIFIED_NAME }
    status: { help: The state that it must be in., choices: ["True", "False", Unknown], default: "True" }

SuccessPolicy:
  help: Lets an indexed Job succeed early.
  fields:
    rules: { help: The Job has succeeded once any of them holds., required: true }

SuccessPolicyRule:
  help: The indexes that are enough for a Job.
  fields:
    succeededIndexes: { help: "The indexes that must succeed, such as `0,2-4`.", primary: true }
    succeededCount: { help: "How many must succeed, of those indexes or of all.", min: 0, primary: true }

CronJob:
  help: Makes a Job at each time of a schedule.
  fields:
    spec: { help: The schedule and the Job., primary: true }

CronJobSpec:
  help: What a CronJob runs and when.
  fields:
    schedule: { help: "The minute, hour, day of the month, month and weekday, such as `30 2 * * 1-5`.", required: true }
    timeZone:
      {
        help: "The zone in which the schedule is read, such as `Europe/Paris`. It is the controller's otherwise.",
        notEmpty: true,
        primary: true,
      }
    jobTemplate: The Job to make.
    concurrencyPolicy: { help: What happens when a Job is due while the last still runs., default: Allow }
    startingDeadlineSeconds: { help: How late a Job may start before it is skipped., min: 0, unit: seconds }
    suspend: { help: Whether new Jobs are held back., default: false }
    successfulJobsHistoryLimit: { help: How many Jobs that succeeded are kept., min: 0, default: 3 }
    failedJobsHistoryLimit: { help: How many Jobs that failed are kept., min: 0, default: 1 }

JobTemplateSpec:
  help: The pattern from which a CronJob makes its Jobs.
  fields:
    metadata: The labels and annotations of each Job.
    spec: { help: The work of each Job., primary: true }
