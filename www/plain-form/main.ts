import { init, Node, readForm, reportToForm } from "plumbline-iac/slim";

await init(new URL("../plumbline.wasm", import.meta.url));

const form = document.querySelector("form") as HTMLFormElement;
const output = document.querySelector("output") as HTMLOutputElement;

function check(): void {
  const { problems } = Node.validate(readForm(Node, form), { defaults: true });
  const withoutControl = reportToForm(form, problems);
  output.value = withoutControl.map((problem) => problem.message).join("\n");
}

form.addEventListener("input", check);
check();

// The browser does not submit while a control is invalid; it shows that control's message instead.
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (Node.validate(readForm(Node, form), { defaults: true }).valid) {
    output.value = Node.stringify(Node.withDefaults(readForm(Node, form)).value, "yaml");
  }
});
