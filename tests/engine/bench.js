// node tests/engine/bench.js: what a frame costs SwiftShader with each setting, as a ratio to
// MeshStandardMaterial. It is processor time, so that other work on the machine counts little.
import { closeBrowser, gpuProcessSeconds, inPage, openBrowser } from "./browser.js";

const FRAMES = 4;

await openBrowser(512);
try {
  const times = {};
  for (const name of await inPage("/bench_scene.js", "names")) {
    await inPage("/bench_scene.js", "drawFrames", name, 1); // which compiles
    const before = await gpuProcessSeconds();
    await inPage("/bench_scene.js", "drawFrames", name, FRAMES);
    times[name] = 1000 * (await gpuProcessSeconds() - before) / FRAMES;
    console.log(`${name}: ${times[name].toFixed(0)} ms, ${(times[name] / times.stock).toFixed(1)} times`);
  }
} finally {
  await closeBrowser();
}
