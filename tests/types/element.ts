// The element's class must have everything that its published declaration promises. The root tsconfig.json includes this file.

import type { PlumblineEditor as Declared } from "plumbline-iac/editor";
import type { PlumblineEditor } from "../../www/editor/element.ts";

export const conforms = (element: PlumblineEditor): Declared => element;
