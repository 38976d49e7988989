export * from "./types/kubernetes/slim.cjs";
