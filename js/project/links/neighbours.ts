/** The objects of one folder and namespace, indexed so that a check takes no longer among many. */

import { addTo, SlipIndex } from "../near.ts";
import { type Fields, known } from "../values.ts";
import type { KubernetesObject } from "./objects.ts";

export class Neighbours {
  readonly #byName = new Map<string, KubernetesObject[]>();
  readonly #byLabel = new Map<string, KubernetesObject[]>();
  /** The workloads with a label that is not known, which any selector may match. */
  readonly uncertain: KubernetesObject[] = [];
  #nearNames: SlipIndex<KubernetesObject> | undefined;
  #nearLabels: SlipIndex<KubernetesObject[]> | undefined;

  constructor(readonly objects: KubernetesObject[]) {
    for (const object of objects) {
      if (object.name) addTo(this.#byName, object.name, object);
      if (!object.pods) continue;
      const labels = Object.entries(object.pods.labels ?? {});
      for (const [key, value] of labels) addTo(this.#byLabel, labelOf(key, value), object);
      if (!object.pods.labels || labels.some(([, value]) => value !== "" && !known(value))) this.uncertain.push(object);
    }
  }

  named(name: string): KubernetesObject[] {
    return this.#byName.get(name) ?? [];
  }

  /** The workloads whose pods have all these labels. */
  selectedBy(selector: Fields): KubernetesObject[] {
    const wanted = Object.entries(selector);
    const groups = wanted.map(([key, value]) => this.#byLabel.get(labelOf(key, value)) ?? []);
    const [fewest = []] = groups.sort((left, right) => left.length - right.length);
    return fewest.filter(({ pods }) => wanted.every(([key, value]) => pods?.labels?.[key] === value));
  }

  workloadsNamedNearly(name: string): KubernetesObject[] {
    this.#nearNames ??= new SlipIndex(this.objects.filter(({ pods }) => pods).map((one) => [one.name, one]));
    return this.#nearNames.near(name);
  }

  /** The workloads with a label that is one slip from this one, in its key or its value. */
  workloadsLabelledNearly(key: string, value: unknown): KubernetesObject[] {
    this.#nearLabels ??= new SlipIndex(this.#byLabel);
    return this.#nearLabels.near(labelOf(key, value)).flat();
  }
}

const labelOf = (key: string, value: unknown) => `${key}=${value}`;
