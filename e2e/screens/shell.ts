// The start page, the ways to open a document, and what goes wrong on the way.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { documentWith, notes } from '../support/documents.ts';
import { button, field, region, rows } from '../support/steps.ts';

export default async function tour(desk, screen) {
  const [squatter, silent] = [await desk.listen(desk.port), await desk.listen(0, null)];
  const { page } = await desk.open();
  const paste = async (text) => {
    await button(page, 'Paste').click();
    await field(page, 'Document').fill(text);
  };
  await screen('port-in-use', button(page, 'Try again'));
  await squatter.close();
  await button(page, 'Try again').click();
  await screen('welcome', page.getByText('MCP server running'));
  await page.keyboard.press('ControlOrMeta+k');
  await screen('palette', field(page, 'Search commands'));
  await field(page, 'Search commands').fill('nothing like this');
  await screen('palette-no-match', page.getByText('No command matches'));
  await page.keyboard.press('Escape');

  await button(page, 'Open a URL').click();
  await field(page, 'URL').fill(`${silent.url}/openapi.json`);
  await screen('url', field(page, 'URL'));
  await button(page, 'Open').click();
  await screen('reading', page.getByText('Downloading'));
  await button(page, 'Cancel').click();

  await paste('openapi: 3.1.0\ninfo:\n  title: Broken\n version: 1');
  await screen('paste', field(page, 'Document'));
  await button(page, 'Open').click();
  await screen('unreadable', button(page, 'Change the text'));
  await button(page, 'Close').click();

  await paste(JSON.stringify(documentWith({}, 'Empty')));
  await button(page, 'Open').click();
  await screen('no-operations', page.getByText('This document has no operations'));
  await button(page, 'Discard').click();

  const paths = { ...notes.paths, '/far': { $ref: `${silent.url}/parts.json#/far` } };
  await paste(JSON.stringify({ ...notes, paths }, null, 2));
  await button(page, 'Open').click();
  await screen(
    'faults',
    region(page, 'Document')
      .getByText(/^Line /)
      .first(),
  );
  await rows(page).filter({ hasText: '/broken' }).click();
  await screen('unsupported', region(page, 'Detail').getByText(/^Line /));
  await button(page, 'Discard').click();

  await button(page, 'Try the sample API').click();
  await screen('sample', region(page, 'Risk'));
  const input = await page.context().newCDPSession(page);
  const drag = { x: 600, y: 400, data: { items: [], files: [desk.file('notes.json', notes)], dragOperationsMask: 1 } };
  await input.send('Input.dispatchDragEvent', { type: 'dragEnter', ...drag });
  await screen('drop', page.getByText('Drop the document'));
  await input.send('Input.dispatchDragEvent', { type: 'drop', ...drag });
  await page.getByRole('heading', { name: 'Notes' }).waitFor();
  await button(page, 'Discard').click();

  writeFileSync(join(desk.home, 'library.json'), '{"format": 1,');
  await screen('damaged-library', page.getByText('The library could not be read'));
}
