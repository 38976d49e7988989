- id: plumbline
  name: Plumbline
  description: Checks Kubernetes manifests, Pulumi programs and Terraform source
  language: node
  # The whole repository, since a change to one file, such as a CRD, can be a fault in another.
  entry: plumbline check .
  pass_filenames: false
  files: (?i)\.(ya?ml|json|tf|tfvars)$
