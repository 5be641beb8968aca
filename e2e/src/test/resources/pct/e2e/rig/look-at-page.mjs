// Opens a file in Chromium at a phone's width, and prints for each colour scheme what the browser has made of it.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const [openclaw, executablePath, file] = process.argv.slice(2);
// The pinned OpenClaw brings Playwright.
const { chromium } = createRequire(`${openclaw}/package.json`)("playwright-core");
const url = pathToFileURL(file).href;

const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"],
});
const seen = {};
try {
  for (const colorScheme of ["light", "dark"]) {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true, colorScheme });
    const requests = [];
    const complaints = [];
    page.on("request", (request) => request.url() === url || requests.push(request.url()));
    page.on("console", (message) => complaints.push(message.text()));
    await page.goto(url);

    const firstFile = page.locator("details.file").first();
    const folding = [await firstFile.locator(".diff").isVisible()];
    for (let taps = 0; taps < 2; taps++) {
      await firstFile.locator("summary").click();
      folding.push(await firstFile.locator(".diff").isVisible());
    }

    const unfolded = await page.evaluate(() => {
      document.querySelectorAll("details").forEach((details) => (details.open = true));
      const all = [...document.body.querySelectorAll("*")];
      return {
        width: document.documentElement.scrollWidth,
        overflowing: all
          .filter((each) => each.getBoundingClientRect().right > 360 || each.scrollWidth > each.clientWidth + 1)
          .map((each) => each.outerHTML.slice(0, 100)),
        elements: [...new Set(all.map((each) => each.localName))],
        attributes: [...new Set(all.flatMap((each) => each.getAttributeNames()))],
        background: getComputedStyle(document.body).backgroundColor,
        text: document.body.innerText,
      };
    });
    seen[colorScheme] = { ...unfolded, folding, requests, complaints: [...complaints] };

    seen[colorScheme].runsScripts = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
      return window.ran === true;
    });
  }
} finally {
  await browser.close();
}
console.log(JSON.stringify(seen));
