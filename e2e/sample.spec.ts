import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, test } from './support/fixtures.ts';
import { addAgent, button, configuration, field, rows, saveAndPublish, sidebar } from './support/steps.ts';

async function saveSample(page) {
  await button(page, 'Try the sample API').click();
  await button(page, 'Select all reads').click();
  await button(page, 'Continue').click();
  const baseUrl = await field(page, 'Base URL').inputValue();
  await saveAndPublish(page);
  return baseUrl;
}

async function expectPlants(client) {
  const result = await client.callTool({ name: 'plant_shop_list_plants', arguments: { light: 'sun' } });
  expect(result).toMatchObject({ structuredContent: { data: [{ name: 'Lavender' }] } });
}

test('the sample opens in one click, needs nothing typed, and still answers after a restart', async ({ desk }) => {
  const first = await desk.open();
  await saveSample(first.page);
  const entry = await addAgent(first.page, 'reader');
  await expectPlants(await desk.clientFrom(entry));
  await first.electron.close();

  const { page } = await desk.open();
  await expect(page.getByText('MCP server running')).toBeVisible();
  await expectPlants(await desk.clientFrom(entry));
});

test("the sample's group says so when another program has taken its port", async ({ desk }) => {
  const first = await desk.open();
  const { port } = new URL(await saveSample(first.page));
  await first.electron.close();
  await desk.listen(Number(port));

  const { page } = await desk.open();
  await button(sidebar(page), 'plant_shop 3').click();
  await expect(rows(page).first()).toBeVisible();
  await expect(page.getByRole('alert')).toContainText(`could not start. Port ${port} is already in use`);
});

test("Claude Desktop's configuration starts a working stdio server", async ({ desk }) => {
  const { page } = await desk.open();
  await saveSample(page);
  await addAgent(page, 'desktop');
  await field(page, 'Client').selectOption('Claude Desktop');
  const entry = JSON.parse(await configuration(page)).mcpServers.toolrack;
  await expectPlants(await desk.client(new StdioClientTransport(entry)));
});
