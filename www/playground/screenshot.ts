/** Takes the picture in the README: `npx tsx www/playground/screenshot.ts`. */

import { fileURLToPath } from "node:url";
import { launchChromium } from "../../scripts/lib/browser.ts";
import { buildSite } from "./build.mjs";
import { serve } from "./serve.mjs";

const MANIFESTS = `# The shop's storefront
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: "3" # one for each zone
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers:
        - name: web
          image: nginx:1.27
          ports:
            - containerPort: 80
              protocol: tcp
---
apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector: { app: web }
  ports:
    - port: 80
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: web-settings
data:
  VERSION: 1.10
`;

const server = await serve(await buildSite());
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 860 }, deviceScaleFactor: 1.5 });
  await page.goto(server.url);
  await page.locator(".cm-content").waitFor();
  const file = { name: "shop.yaml", mimeType: "text/plain", buffer: Buffer.from(MANIFESTS) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.locator(".cm-lintRange-error").first().waitFor();
  await page.locator('[name="/spec/template/spec/containers/0/image"]').focus();
  await page.getByText("Saved in this browser").waitFor();
  await page.screenshot({ path: fileURLToPath(new URL("../../docs/editor.png", import.meta.url)) });
} finally {
  await browser.close();
  server.close();
}
