samples:
  DeploymentStrategy: [{ type: RollingUpdate }, { type: Recreate }]
