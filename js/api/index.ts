/** The entry `plumbline-iac`: the wasm is inside, and is compiled on the first call. */

import { compileBase64 } from "./compile.ts";
import { base64 } from "./generated/base64.ts";
import { provideModule } from "./instance.ts";

export * from "./api.ts";

provideModule(() => compileBase64(base64));

/** Already resolved. It lets code that waits for `plumbline-iac/slim` run on this entry too. */
export const ready: Promise<void> = Promise.resolve();
