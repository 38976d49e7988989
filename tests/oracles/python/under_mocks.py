"""Runs the programs that run.json names under Pulumi's mocks, and prints each resource's inputs by its name."""

import json
import runpy

import pulumi

with open("run.json", encoding="utf-8") as file:
    plan = json.load(file)

seen = {}


class Mocks(pulumi.runtime.Mocks):
    def new_resource(self, args):
        seen[args.name] = args.inputs
        return args.name, {}

    def call(self, args):
        return args.args


pulumi.runtime.set_mocks(Mocks(), project="project")
pulumi.runtime.set_all_config(plan["config"])


@pulumi.runtime.test
def run_programs():
    for program in plan["programs"]:
        runpy.run_path(f"{program}.py")


run_programs()
print(json.dumps(seen))
