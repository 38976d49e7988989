export * from "./types/kubernetes/index.cjs";
