import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol, session, type WebFrameMain, type WebPreferences } from 'electron';

/** The page has a scheme of its own, because to a `file:` page every file on the disk is `'self'`. */
const SCHEME = 'toolrack';
const ORIGIN = `${SCHEME}://app`;
export const PAGE_URL = `${ORIGIN}/index.html`;

const PAGE_FOLDER = join(import.meta.dirname, '..', 'renderer');
const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** The only inline style sheets: paneforge holds the cursor with one of these while a pane is dragged. */
const DRAG_STYLES = ['', ...['ew', 'e', 'w'].map((way) => `*{cursor: ${way}-resize!important;}`)].map(
  (sheet) => `'sha256-${createHash('sha256').update(sheet).digest('base64')}'`,
);

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  `style-src 'self' ${DRAG_STYLES.join(' ')}`,
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const WEB_PREFERENCES: WebPreferences = {
  preload: join(import.meta.dirname, '..', 'preload', 'preload.cjs'),
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  // The spell checker would fetch its dictionaries.
  spellcheck: false,
};

export function isOwnPage(frame: WebFrameMain | null): boolean {
  return frame !== null && frame.parent === null && frame.url === PAGE_URL;
}

/** Call before the app is ready. */
export function hardenApp(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}

/** Call once the app is ready, and before any window opens. */
export function hardenSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.on('will-download', (event) => event.preventDefault());
  // Calls to APIs are made by Node. Chromium has no business on the network.
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !url.startsWith(`${ORIGIN}/`) && !url.startsWith('devtools://') }),
  );
  protocol.handle(SCHEME, ({ url }) => pageFile(new URL(url).pathname));
}

/** A parsed URL's path has no `..` left, and it is never decoded, so it cannot lead out of the folder. */
async function pageFile(path: string): Promise<Response> {
  const type = MEDIA_TYPES[extname(path)];
  const content = type && (await readFile(join(PAGE_FOLDER, path)).catch(() => undefined));
  if (!content) return new Response(null, { status: 404 });
  return new Response(content, {
    headers: {
      'content-type': type,
      'content-security-policy': CONTENT_SECURITY_POLICY,
      'x-content-type-options': 'nosniff',
    },
  });
}
