import { base } from "./base.ts";
import { form } from "./form.ts";
import { panes } from "./panes.ts";
import { views } from "./views.ts";

export const styles = [base, panes, form, views];
