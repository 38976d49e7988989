LabelSelector:
  help: Chooses objects by their labels. Every part must hold.
  fields:
    matchLabels:
      {
        help: Labels that an object must have with exactly these values.,
        keys: QUALIFIED_NAME,
        format: LABEL_VALUE,
        primary: true,
      }
    matchExpressions: Conditions on labels that a plain value cannot express.

LabelSelectorRequirement:
  help: One condition on a label.
  fields:
    key: { help: The label that the condition is about., required: true, format: QUALIFIED_NAME }
    operator:
      { help: How the label must stand to the values., required: true, choices: [In, NotIn, Exists, DoesNotExist] }
    values:
      { help: The values for `In` and `NotIn`. The other operators take none., format: LABEL_VALUE, primary: true }

TemplateMeta:
  help: The metadata of the objects that are made from a template.
  fields:
    name: The name, where the template's owner does not make one up.
    labels: { help: The labels that each object gets., primary: true }
    annotations: The annotations that each object gets.

LocalObjectReference:
  help: Names an object in the same namespace.
  fields:
    name: { help: The object's name., primary: true }

TypedLocalObjectReference:
  help: Names an object of any kind in the same namespace.
  fields:
    apiGroup: The API group of its kind. Leave it out for the core group.
    kind: The object's kind.
    name: The object's name.

ObjectReference:
  help: Names an object of any kind.
  fields:
    name: { help: The object's name., primary: true }
    namespace: The namespace that holds it.
    kind: The object's kind.
    apiVersion: The API of its kind.
    uid: The object's uid, to tell it from another of the same name.
    resourceVersion: The revision that is meant.
    fieldPath: The part of the object that is meant, such as one container.
