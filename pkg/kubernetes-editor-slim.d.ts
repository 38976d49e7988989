export * from "./types/editor.cjs";
