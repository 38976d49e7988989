// Compiled by types.test.js, against the packed package. Each @ts-expect-error fails the test if its line compiles.

import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { SecretValue as SmallSecretValue } from "plumbline-iac";
import {
  type Container,
  Deployment,
  emitAll,
  extract,
  type Input,
  kind,
  kinds,
  type Model,
  models,
  type Node,
  type ObjectModel,
  openFile,
  Pod,
  Secret,
  type SecretValue,
  Service,
  secret,
  unknown,
} from "plumbline-iac/kubernetes";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function same<A, B>(proof: Same<A, B>): void;

const metadata = { name: "web" };
const selector = { matchLabels: { app: "web" } };
const container: Container = { name: "web", image: "nginx", resources: { limits: { cpu: 1, memory: "1Gi" } } };
const web = Deployment.create({ metadata, spec: { selector, template: { spec: { containers: [container] } } } });
same<typeof web, Deployment>(true);
Deployment.dryRun(web).value?.spec?.strategy?.rollingUpdate?.maxSurge satisfies number | string | undefined;
Deployment.validateUpdate(web, web).valid satisfies boolean;
Deployment.checks satisfies "rules" | "shape";
Service.create({
  metadata,
  spec: {
    ports: [
      { port: 80, targetPort: "http" },
      { port: 443, targetPort: 8443 },
    ],
  },
});

// @ts-expect-error: a field at the wrong depth
Deployment.create({ metadata, spec: { selector, template: {}, containers: [container] } });
// @ts-expect-error: a missing required field
Pod.create({ metadata, spec: { containers: [{ image: "nginx" }] } });
// @ts-expect-error: a wrong enum value
Pod.create({ metadata, spec: { containers: [{ ...container, imagePullPolicy: "Sometimes" }] } });
// @ts-expect-error: another kind's name
Pod.create({ kind: "Deployment", metadata });

// `Secret` is the kind, and the wrapper is a `SecretValue`.
const password: SecretValue<string> = secret("hunter2");
same<SecretValue<string>, SmallSecretValue<string>>(true);
const login: Input<Secret> = Secret.create({ metadata, stringData: { password, token: unknown() } });
// @ts-expect-error: a secret of the wrong type
Secret.create({ metadata, immutable: password });

// A kind that is named in the code is typed. Any other may not exist.
same<ReturnType<typeof kind<"apps/v1", "Deployment">>, typeof Deployment>(true);
same<ReturnType<typeof kind<"v1", "Node">>, typeof Node>(true);
kind("coordination.k8s.io/v1", "Lease").create({ metadata, spec: { leaseDurationSeconds: 15 } });
// @ts-expect-error: a wrong field
kind("coordination.k8s.io/v1", "Lease").create({ metadata, spec: { seconds: 15 } });
same<ReturnType<typeof kind<string, string>>, ObjectModel | undefined>(true);

// Pulumi takes a quantity only as text, and no status.
Pod.toArgs({}).spec?.containers[0]?.resources?.limits satisfies Record<string, string> | undefined;
// @ts-expect-error: the cluster reports it
Pod.toArgs({}).status;

extract("").found[0]?.checks satisfies "rules" | "shape" | undefined;
emitAll(
  [
    { model: Secret, value: login },
    { model: "Deployment", value: web },
  ],
  "typescript",
);
openFile("", { model: Deployment });
[...Object.values(models), ...kinds] satisfies Model[];
same<StandardSchemaV1.InferOutput<typeof Deployment>, Deployment>(true);
