// Starts a headless browser for the checks that need one.
const { execFileSync } = require("node:child_process");
const puppeteer = require("puppeteer-core");

/** @param {string} program */
const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

/**
 * @param {string} name "chromium" or "firefox"
 * @param {Record<string, unknown>} preferences Firefox takes at its start what Chromium takes for each page.
 */
exports.launch = (name, preferences = {}) => {
  if (name === "firefox") {
    return puppeteer.launch({ browser: "firefox", executablePath: onPath("firefox-esr"), extraPrefsFirefox: preferences });
  }
  const args = ["--disable-component-update", "--disable-quic", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  return puppeteer.launch({ executablePath: onPath("chromium"), args });
};
