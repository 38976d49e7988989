export * from "./types/slim.cjs";
