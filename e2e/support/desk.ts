import { execFile, spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect } from '@playwright/test';
import keytar from 'keytar';
import { freePort, ROOT } from '../../build/processes.ts';
import { launchApp } from './launch.ts';

const COMMAND = join(ROOT, 'out/main/toolrack.cjs');

/** One person's computer: an empty library, a free port, the app and the command. */
export class Desk {
  folder = mkdtempSync(join(tmpdir(), 'toolrack-e2e-'));
  home = join(this.folder, 'library');
  /** The one that was opened last. */
  app;
  pageErrors = [];
  undo = [() => rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })];

  constructor(port) {
    this.port = port;
    this.env = { TOOLRACK_HOME: this.home, TOOLRACK_PORT: String(port) };
  }

  static async make() {
    return new Desk(await freePort());
  }

  async clear() {
    for (const step of this.undo.reverse()) await step();
  }

  file(name, content) {
    const path = join(this.folder, name);
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
    return path;
  }

  async open(...args) {
    const app = await launchApp(args, this.env);
    this.app = app;
    this.undo.push(() => app.electron.close());
    app.page.on('pageerror', (error) => this.pageErrors.push(error.message));
    return app;
  }

  async command(...args) {
    const options = { env: { ...process.env, ...this.env } };
    return (await promisify(execFile)(process.execPath, [COMMAND, ...args], options)).stdout;
  }

  /** Serves the library with no window, and gives the server's URL. */
  async serve() {
    const options = { env: { ...process.env, ...this.env }, stdio: 'ignore' };
    const server = spawn(process.execPath, [COMMAND, 'serve', '--port', String(this.port)], options);
    const ended = once(server, 'exit');
    this.undo.push(() => (server.kill(), ended));
    const url = `http://127.0.0.1:${this.port}/mcp`;
    await expect.poll(() => fetch(url).then(({ status }) => status, String)).toBe(401);
    return url;
  }

  async client(transport) {
    const client = new Client({ name: 'e2e', version: '1' });
    await client.connect(transport);
    this.undo.push(() => client.close());
    return client;
  }

  /** Connects as Claude Code would, given the configuration that the window shows. */
  clientFrom(configuration) {
    const { url, headers } = JSON.parse(configuration).mcpServers.toolrack;
    return this.client(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
  }

  /** A server on loopback that notes each request and answers with `body`. With `null`, it never answers. */
  async listen(port = 0, body = []) {
    const requests = [];
    const server = createServer(({ url, headers, socket }, response) => {
      requests.push({ url, headers, socket });
      if (body) response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
    });
    await once(server.listen(port, '127.0.0.1'), 'listening');
    const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
    this.undo.push(close);
    return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
  }

  /** What the keychain holds for the first group's connection. Gives a function, to ask again once the group is gone. */
  keychainEntry() {
    const { groups } = JSON.parse(readFileSync(join(this.home, 'library.json'), 'utf8'));
    return () => keytar.getPassword('Toolrack', groups[0].connections[0].credentials[0].secret.keychain);
  }

  /** The library's files that hold `text`, the window's own storage included. Chromium also writes UTF-16. */
  filesHolding(text) {
    return readdirSync(this.home, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .filter((path) => ['utf8', 'utf16le'].some((encoding) => readFileSync(path).includes(text, 0, encoding)));
  }
}
