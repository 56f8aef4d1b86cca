// Starts a headless browser for the checks that need one.
const { execFileSync } = require("node:child_process");
const puppeteer = require("puppeteer-core");

const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

/** `name` is "chromium" or "firefox". */
exports.launch = (name) => {
  if (name === "firefox") return puppeteer.launch({ browser: "firefox", executablePath: onPath("firefox-esr") });
  const args = ["--disable-component-update", "--disable-quic", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  return puppeteer.launch({ executablePath: onPath("chromium"), args });
};
