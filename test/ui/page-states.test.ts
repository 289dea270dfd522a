import { expect, test } from 'vitest';
import { strictPubsub } from '../brokers/pubsub.ts';
import { many, occupy } from './dashboard.ts';
import { accessibilityFaults, describePage, patience } from './page.ts';

const three = () => ({ dead: { billing: many(3, 'm') } });

describePage('the page', (open) => {
  test('keeps its token out of the address, and shows nothing without one', async ({ onTestFinished }) => {
    const { page, origin, link, see, button, openQueue } = await open(onTestFinished, three());
    await openQueue();
    expect(page.url()).toBe(`${origin}/#queue=billing`);
    await page.reload();
    await button('m0').waitFor();

    await page.evaluate('sessionStorage.clear()');
    await page.reload();
    await see('This dashboard needs its link');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.goto(link);
    await page.getByRole('heading', { name: 'Queues' }).waitFor();
  });

  test('says so when there are no queues', async ({ onTestFinished }) => {
    const { page, origin, see } = await open(onTestFinished);
    await see('The broker has no queues yet');
    await page.goto(`${origin}/#queue=other`);
    await see('This queue is not on the dashboard');
  });

  test('adds a queue by name, and names what is wrong with a missing one', async ({ onTestFinished }) => {
    const { page, see, button, openQueue } = await open(onTestFinished, { dead: { quiet: [] }, queues: ['typo'] });
    await openQueue('typo');
    await see('This queue cannot be counted');
    await see('The dead letters could not be read');
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByRole('link', { name: 'All queues' }).click();
    await button('Add queue').click();
    await page.getByLabel('Queue', { exact: true }).fill('quite');
    await button('Add').click();
    await page.getByRole('alert').getByText('quite').waitFor();
    await page.getByLabel('Queue', { exact: true }).fill(' quiet ');
    await button('Add').click();
    await see('No dead letters');
  });

  test('shows that it waits for another pass, and reads once that ends', async ({ onTestFinished }) => {
    const { call, see, button, openQueue } = await open(onTestFinished, { ...three(), queues: ['billing'] });
    const { id: listing } = await call('read', { queue: 'billing' });
    const finish = await occupy(call, listing, 3);
    await openQueue();
    await see('Reading dead letters');
    await see('Waiting for another pass over this queue to end');
    await finish();
    await button('m2').waitFor();
  });

  test('calls a partial view partial, and reports a change that fell short', async ({ onTestFinished }) => {
    const { app, see, button, openQueue } = await open(onTestFinished, three());
    const reader = app.deadLetters('billing').list();
    await reader.next();
    await openQueue();
    await see('The broker counted 3 but showed fewer');
    await see('No dead letters in this partial view');
    await reader.return();

    await button('Read again').click();
    await button('Redrive all 3').click();
    await app.deadLetters('billing').purge({ id: 'm1' });
    await button('Redrive 3').click();
    await see('Redrove 2 of 3 dead letters. The rest had left the queue');
  });

  test('shows a count that the broker cannot give as unknown', async ({ onTestFinished }) => {
    const broker = await strictPubsub.start();
    onTestFinished(() => broker.stop());
    Object.assign(process.env, broker.env);
    const { page, see, openQueue } = await open(onTestFinished, { url: broker.url, ...three() });
    const cells = () => page.getByRole('row', { name: 'billing' }).getByRole('cell').allTextContents();
    await expect.poll(cells, patience).toEqual(Array(4).fill('unknown'));
    await openQueue();
    await see('The broker gives no count to check this list by');
    expect(new Set(await page.locator('.flow dd').allTextContents())).toEqual(new Set(['unknown']));
  });

  test('says so when its server has stopped', async ({ onTestFinished }) => {
    const { page, dashboard, see, button, openQueue } = await open(onTestFinished, three());
    await openQueue();
    await button('Purge all 3').click();
    await dashboard.close();
    await button('Purge 3').click();
    await page.getByRole('dialog').getByText('does not answer').waitFor();
    await button('Cancel').click();
    await see('Disconnected');
    await see('These counts are no longer updated');
  });
});
