# A whole Pulumi program. To check the resources of any other package, open
# its schema: pulumi package get-schema NAME > schema.json
name: cluster
runtime: yaml
config:
  team:
    type: string
resources:
  ingress:
    type: kubernetes:core/v1:Node
    properties:
      metadata:
        labels:
          example.com/team: ${team}
      spec:
        taints:
          - key: dedicated
            value: ingress
            effect: NoSchedule
