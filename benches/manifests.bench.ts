/** Everyday manifests through Plumbline, and through js-yaml with kubernetes-models, which checks only shapes. */

import assert from "node:assert/strict";
import { loadAll } from "js-yaml";
import { Deployment } from "kubernetes-models/apps/v1/Deployment";
import { Ingress } from "kubernetes-models/networking.k8s.io/v1/Ingress";
import { ConfigMap } from "kubernetes-models/v1/ConfigMap";
import { Service } from "kubernetes-models/v1/Service";
import { ServiceAccount } from "kubernetes-models/v1/ServiceAccount";
import { openFile } from "../pkg/kubernetes.js";
import { manifests } from "./lib/manifests.ts";
import { printTable, race } from "./lib/measure.ts";

const PEERS = { Deployment, Service, ConfigMap, Ingress, ServiceAccount };
const GOALS = { ratio: 3, growth: 12 };

function checkOf(count: number): () => unknown {
  const text = manifests(count);
  const check = () => openFile(text).check({ values: false });
  assert.deepEqual(check().problems, []);
  assert.equal(check().found.length, count);
  return check;
}

function peerOf(count: number): () => unknown {
  const text = manifests(count);
  return () => {
    for (const document of loadAll(text) as { kind: keyof typeof PEERS }[]) {
      new PEERS[document.kind](document as never).validate();
    }
  };
}

const speeds = [1, 5, 500].map((count) => {
  const { ours, peer } = race({ ours: checkOf(count), peer: peerOf(count) });
  const ratio = peer / ours;
  return { Documents: count, "Ours, ms": ours, "Peer, ms": peer, "Peer / ours": ratio, Met: ratio >= GOALS.ratio };
});
printTable(`A file of manifests (goal: ${GOALS.ratio} times as fast as js-yaml with kubernetes-models)`, speeds);

const growths = [500, 5_000].map((count) => {
  const { small, large } = race({ small: checkOf(count), large: checkOf(10 * count) }, 5);
  const growth = large / small;
  return { Documents: count, ms: small, "Ten times that, ms": large, Growth: growth, Met: growth <= GOALS.growth };
});
printTable(`Ten times the manifests (goal: at most ${GOALS.growth} times as long)`, growths);
