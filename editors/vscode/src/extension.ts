// A thin client: `glosslint lsp` does the work, and takes its settings from the project's glosslint.toml.
import { execFile } from "node:child_process";
import * as path from "node:path";
import { promisify } from "node:util";
import { commands, type ExtensionContext, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const SETTING = "glosslint.path";

/** Pages, glossaries and the config. VS Code takes a markup that it does not know for plain text. */
const LANGUAGES = ["markdown", "mdx", "quarto", "restructuredtext", "asciidoc", "html", "plaintext", "toml", "csv", "tsv"];

let client: LanguageClient | undefined;
/** Starts and stops wait for each other. */
let queue: Promise<void> = Promise.resolve();

export function activate(context: ExtensionContext): Promise<void> {
  const outputChannel = window.createOutputChannel("glosslint", { log: true });
  const restart = (): Promise<void> =>
    enqueue(async () => {
      await stop();
      const command = program();
      if (!(await runs(command))) return;
      const documentSelector = LANGUAGES.map((language) => ({ scheme: "file", language }));
      client = new LanguageClient("glosslint", { command, args: ["lsp"] }, { documentSelector, outputChannel });
      await client.start();
    });
  context.subscriptions.push(
    outputChannel,
    commands.registerCommand("glosslint.restart", restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(SETTING) && restart()),
  );
  return restart();
}

export function deactivate(): Promise<void> {
  return enqueue(stop);
}

function enqueue(step: () => Promise<void>): Promise<void> {
  queue = queue.then(step, step);
  return queue;
}

async function stop(): Promise<void> {
  const old = client;
  client = undefined;
  if (old?.needsStop()) await old.dispose();
}

function program(): string {
  const named = workspace.getConfiguration().get<string>(SETTING)?.trim() || "glosslint";
  const folder = workspace.workspaceFolders?.[0]?.uri.fsPath;
  return folder !== undefined && path.basename(named) !== named ? path.resolve(folder, named) : named;
}

/** Tells the user if it does not. The client's own message would be `spawn ENOENT`. */
async function runs(command: string): Promise<boolean> {
  try {
    await promisify(execFile)(command, ["--version"]);
    return true;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "ENOENT" ? `the program "${command}" was not found` : `"${command}" does not run (${message.trim()})`;
    void explain(`glosslint is not checking your docs: ${cause}. Install it, or give its path in the setting ${SETTING}.`);
    return false;
  }
}

async function explain(message: string): Promise<void> {
  const [settings, again] = ["Open Settings", "Try Again"];
  const choice = await window.showErrorMessage(message, settings, again);
  if (choice === settings) await commands.executeCommand("workbench.action.openSettings", SETTING);
  if (choice === again) await commands.executeCommand("glosslint.restart");
}
