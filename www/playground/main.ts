import "plumbline-iac/editor/slim";
import { init } from "plumbline-iac/slim";
import { App } from "./app.ts";
import { listenForFiles } from "./file-events.ts";
import { applyTheme } from "./theme.ts";

applyTheme();
init(new URL("plumbline.wasm", import.meta.url)).then(start, explainFailure);

function start(): void {
  document.getElementById("start")?.remove();
  listenForFiles(new App(document.body));
}

function explainFailure(error: unknown): void {
  const message = document.getElementById("start-message");
  if (message) message.textContent = error instanceof Error ? error.message : String(error);
}
