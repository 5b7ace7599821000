// node tests/engine/bench.js: the time of a frame with each setting, as a ratio to MeshStandardMaterial's.
import { closeBrowser, inPage, openBrowser } from "./browser.js";

await openBrowser(512);
try {
  console.table(await inPage("/bench_scene.js", "measure"));
} finally {
  await closeBrowser();
}
