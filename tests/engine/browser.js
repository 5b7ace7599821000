// Exports the whole material into a scratch folder, and opens a page in Chromium that can import it.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

export const here = fileURLToPath(new URL(".", import.meta.url));
export const root = `${here}../../`;
export const scratch = fs.mkdtempSync(`${os.tmpdir()}/engine-`);

const IMPORTS = {
  three: "/node_modules/three/build/three.module.js",
  "three/addons/": "/node_modules/three/examples/jsm/",
  "surface-detail": "/scratch/all/three/relief_material.js",
};
const PAGE = `<!doctype html><link rel="icon" href="data:,"><script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>`;

const server = http.createServer((request, response) => {
  const { pathname } = new URL(request.url, "http://test");
  if (pathname === "/") return response.end(PAGE);
  const file = pathname.startsWith("/scratch/") ? pathname.replace("/scratch", scratch) : here + pathname;
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
  response.setHeader("content-type", file.endsWith(".js") ? "text/javascript" : "application/octet-stream");
  return response.end(fs.readFileSync(file));
});
let browser;
let page;

// The cobbles go to /scratch/maps at `mapSize` texels, and packed to /scratch/packed.
export async function openBrowser(mapSize) {
  execFileSync(`${root}course`, ["export", "all", `${scratch}/all`]);
  fs.mkdirSync(`${scratch}/maps`);
  for (const map of ["albedo.png", "height.png", "normal.png"]) { // a browser reads only 8 bits of a PNG
    execFileSync("convert", [`${root}assets/cobbles/${map}`, "-scale", `${mapSize}`, "-depth", "8", "-strip", `${scratch}/maps/${map}`]);
  }
  execFileSync(`${root}build/bin/surface-maps`, ["pack", `${scratch}/maps`, `${scratch}/packed`], { stdio: "pipe" });
  await once(server.listen(0, "127.0.0.1"), "listening");
  browser = await puppeteer.launch({
    protocolTimeout: 600000,
    executablePath: "/usr/bin/chromium",
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...(process.getuid() === 0 ? ["--no-sandbox"] : [])],
  });
  page = await browser.newPage();
  page.on("console", (message) => /GPU stall/.test(message.text()) || console.log(message.text()));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
}

export async function closeBrowser() {
  await browser?.close();
  server.close();
  fs.rmSync(scratch, { recursive: true });
}

// Calls a function of a module in the page.
export const inPage = (module, name, ...parameters) =>
  page.evaluate(async (from, called, all) => (await import(from))[called](...all), module, name, parameters);

export async function gpuProcessSeconds() {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.find(({ type }) => type === "GPU").cpuTime;
}
