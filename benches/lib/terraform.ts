/** Terraform files of any size. */

import { times } from "./nodes.ts";

/** A state whose one group has this many sensitive metadata values. */
export function sensitiveState(count: number): string {
  const keys = times(count, (index) => `key-${index}`);
  const attributes = {
    name: "web",
    base_instance_name: "web",
    version: [{ instance_template: "web-v1" }],
    all_instances_config: [{ metadata: Object.fromEntries(keys.map((key) => [key, "value"])) }],
  };
  const pathTo = (key: string) => [
    { type: "get_attr", value: "all_instances_config" },
    { type: "index", value: { value: 0, type: "number" } },
    { type: "get_attr", value: "metadata" },
    { type: "index", value: { value: key, type: "string" } },
  ];
  const instances = [{ attributes, sensitive_attributes: keys.map(pathTo) }];
  const resources = [{ mode: "managed", type: "google_compute_instance_group_manager", name: "web", instances }];
  return JSON.stringify({ version: 4, terraform_version: "1.11.4", resources });
}

/** Source with this many instances, each of which has a variable of its own. */
export function sourceWithVariables(count: number): string {
  const pair = (index: number) => `
variable "restart_${index}" { default = true }
resource "google_compute_instance" "vm_${index}" {
  scheduling { automatic_restart = var.restart_${index} }
}`;
  return times(count, pair).join("\n");
}
