name: images
runtime: yaml
resources:
  app:
    type: docker-build:Image
    properties:
      push: false
      tags: [app]
