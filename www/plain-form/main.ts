import { init, Node, readForm, reportToForm } from "plumbline-iac/slim";

const form = document.querySelector("form") as HTMLFormElement;
const output = document.querySelector("output") as HTMLOutputElement;
const button = document.querySelector("button") as HTMLButtonElement;

try {
  await init(new URL("../plumbline.wasm", import.meta.url));
  button.disabled = false;
  start();
} catch (error) {
  output.value = `The checker did not load, so this form cannot be used. ${error instanceof Error ? error.message : error}`;
}

function start(): void {
  form.addEventListener("input", check);
  form.addEventListener("submit", submit);
  check();
}

function check(): void {
  const { problems } = Node.validate(readForm(Node, form), { defaults: true });
  const withoutControl = reportToForm(form, problems);
  output.value = withoutControl.map((problem) => problem.message).join("\n");
}

// The browser does not submit while a control is invalid; it shows that control's message instead.
function submit(event: Event): void {
  event.preventDefault();
  if (Node.validate(readForm(Node, form), { defaults: true }).valid) {
    output.value = Node.stringify(Node.withDefaults(readForm(Node, form)).value, "yaml");
  }
}
