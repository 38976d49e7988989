// The element's class must have everything that its published declaration promises.

import type { PlumblineEditor as Declared } from "../../src/js/editor.d.ts";
import type { PlumblineEditor } from "../../www/editor/element.ts";

export const conforms = (element: PlumblineEditor): Declared => element;
