import "plumbline-iac/kubernetes/editor/slim";
import { App } from "./app.ts";
import { startEngine } from "./engine.ts";
import { listenForFiles } from "./files/events.ts";
import { applyTheme } from "./theme.ts";
import { messageOf } from "./words.ts";

applyTheme();
startEngine().then(start, explainFailure);

function start(): void {
  document.getElementById("start")?.remove();
  listenForFiles(new App(document.body));
}

function explainFailure(error: unknown): void {
  const message = document.getElementById("start-message");
  if (message) message.textContent = messageOf(error);
}
