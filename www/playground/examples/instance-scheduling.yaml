# A Spot VM that runs for four hours at most.
# The form shows the defaults that follow.
provisioningModel: SPOT
instanceTerminationAction: DELETE
maxRunDurations:
  - seconds: 14400
