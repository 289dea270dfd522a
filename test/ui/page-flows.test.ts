import { expect, test } from 'vitest';
import { declined, idsOf, letter, many, receive } from './dashboard.ts';
import { accessibilityFaults, describePage, patience } from './page.ts';

const mixed = () => ({ dead: { billing: [...many(3, 't'), ...many(2, 'd', declined)] } });

describePage('the page', (open) => {
  test('shows depths as they change, and reads dead letters only when asked', async ({ onTestFinished }) => {
    const { page, app, see, button, openQueue, listed } = await open(onTestFinished, mixed());
    const reads = [];
    page.on('request', (request) => request.url().endsWith('/api/read') && reads.push(request));
    const cells = () => page.getByRole('row', { name: 'billing' }).getByRole('cell').allTextContents();
    await expect.poll(cells, patience).toEqual(['0', '0', '0', '5']);
    expect(await accessibilityFaults(page)).toEqual([]);
    await openQueue();
    await button('Redrive all 5').waitFor();

    await app.send('billing', {});
    await app.send('billing', {}, { delay: '10m' });
    await app.deadLetters('billing').import([letter('late')]);
    const figures = () => page.locator('.flow dl > div').allTextContents();
    await expect.poll(figures, patience).toEqual(expect.arrayContaining(['ready1', '10m1', 'dead6']));
    await see('The broker now counts 6');
    expect(reads).toHaveLength(1);
    await button('Read again').click();
    await expect.poll(listed, patience).toContain('late');
  });

  test('redrives a cause, purges a selection, and asks before each', async ({ onTestFinished }) => {
    const { page, app, url, see, button, openQueue, listed } = await open(onTestFinished, mixed());
    await openQueue();
    await page.getByRole('radio', { name: 'CardDeclined' }).check();
    await button('Purge all 2').click();
    await button('Cancel').click();
    await button('Redrive all 2').click();
    expect(await accessibilityFaults(page)).toEqual([]);
    await app.deadLetters('billing').import([letter('late', declined)]);
    await button('Redrive 2').click();
    await see('Redrove 2 dead letters.');
    await expect.poll(listed, patience).toEqual(['t0', 't1', 't2']);

    await page.getByLabel('Select this page').check();
    await page.getByLabel('Select t1').uncheck();
    await button('Purge 2 selected').click();
    await button('Purge 2').click();
    await see('Purged 2 dead letters.');
    expect(await idsOf(app, 'billing')).toEqual(['late', 't1']);
    expect((await receive(url, 'billing', 2)).map(({ id }) => id)).toEqual(['d0', 'd1']);
  });

  test('shows one message, and redrives it with an edited body', async ({ onTestFinished }) => {
    const error = { name: 'SyntaxError', message: 'Unexpected end', stack: 'at decode (worker.js:1:1)' };
    const dead = { billing: [letter('a', { body: '{"amount": 5', headers: { tenant: 'eu' }, error })] };
    const { page, url, see, button, openQueue } = await open(onTestFinished, { dead });
    await openQueue();
    await button('a').click();
    await see('at decode (worker.js:1:1)');
    expect(await page.locator('.panel').textContent()).toMatch(/\{"amount": 5.*tenant\s*eu/s);
    expect(await accessibilityFaults(page)).toEqual([]);

    await button('Edit').click();
    await see('Not valid JSON');
    await page.getByRole('textbox', { name: 'Body' }).fill('{"amount": 5}');
    await see(/^Valid JSON/);
    await button('Redrive with this body').click();
    await see('No dead letters');
    expect(await receive(url, 'billing', 1)).toMatchObject([{ text: '{"amount": 5}', headers: { tenant: 'eu' } }]);
  });

  test('pages and filters, and acts on what the filter shows', async ({ onTestFinished }) => {
    const { page, app, see, button, openQueue, listed } = await open(onTestFinished, {
      dead: { billing: many(101, 'm') },
    });
    await openQueue();
    await button('Next page').click();
    await see('51–100 of 101');
    await button('Next page').click();
    await button('m100').click();
    await see('"m100"');
    await button('Purge').click();
    await button('Purge 1').click();
    await see('51–100 of 100');

    await page.getByRole('searchbox').fill('nothing');
    await see('Nothing matches “nothing”');
    await page.getByRole('searchbox').fill(' M9');
    await expect.poll(listed, patience).toHaveLength(11);
    await button('Purge all 11').click();
    await button('Purge 11').click();
    await see('Purged 11 dead letters.');
    const left = await idsOf(app, 'billing');
    expect([left.length, left.filter((id) => id.startsWith('m9'))]).toEqual([89, []]);
  });

  test('shows the progress of a slow redrive, and stops it', async ({ onTestFinished }) => {
    const { page, app, see, button, openQueue } = await open(onTestFinished, { dead: { billing: many(90, 'm') } });
    await openQueue();
    await button('Redrive all 90').click();
    await page.getByLabel('Most messages per second').fill('2');
    await button('Redrive 90').click();
    await see(/[1-9]\d* of 90 done/);
    await button('Stop').click();
    await see('Stopped, and the rest stay.');
    await button(`Redrive all ${(await idsOf(app, 'billing')).length}`).waitFor();
  });

  test('works by keyboard alone', async ({ onTestFinished }) => {
    const { page, app, see, button, listed } = await open(onTestFinished, mixed());
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const focused = () => page.evaluate('document.activeElement.textContent');
    await page.getByRole('navigation').getByRole('link', { name: 'billing' }).waitFor();
    await press('Tab', 'Tab', 'Enter');
    await button('t0').waitFor();

    await press('?');
    await see('Next and previous dead letter');
    await press('Escape', 'j', 'ArrowDown', 'Enter');
    await see('"t1"');
    await press('k');
    await see('"t0"');
    await press('Escape');
    await page.locator('.panel').waitFor({ state: 'detached' });
    expect(await focused()).toBe('t0');

    // Enter alone never purges.
    await press('p', 'Enter');
    expect(await focused()).toBe('t0');
    await press('j', 'x', 'j', 'x', 'p', 'Tab', 'Enter');
    await expect.poll(listed, patience).toEqual(['t0', 'd0', 'd1']);
    await press('j');
    expect(await focused()).toBe('d0');
    await press('r', 'Enter');
    await see('Redrove 1 dead letter.');

    await press('/', 'd', '1', 'Enter');
    await expect.poll(listed, patience).toEqual(['d1']);
    expect(await idsOf(app, 'billing')).toEqual(['d1', 't0']);
    await press('q');
    await page.getByRole('heading', { name: 'Queues' }).waitFor();
  });

  test('takes a held Enter key for no answer', async ({ onTestFinished }) => {
    const { page, app, button, openQueue } = await open(onTestFinished, mixed());
    await openQueue();
    await button('Redrive all 5').focus();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await button('Cancel').click();
    expect(await idsOf(app, 'billing')).toHaveLength(5);
  });

  test('offers no change when it is read-only', async ({ onTestFinished }) => {
    const { page, see, button, openQueue } = await open(onTestFinished, { ...mixed(), readOnly: true });
    await see('Read-only');
    await openQueue();
    await button('t0').click();
    await see('"t0"');
    for (const key of 'xrpe') await page.keyboard.press(key);
    expect(
      await button(/Redrive|Purge|Edit/)
        .or(page.locator('dialog, [type=checkbox]'))
        .count(),
    ).toBe(0);
  });

  test('shows hostile content as text, at any width', async ({ onTestFinished }) => {
    const markup = '<img src=x onerror="window.ran=1"></pre><script>window.ran=1</script>';
    const text = `${markup}\u202e\u001b[2J${'W'.repeat(400)}`;
    const shown = `${markup}⟨U+202E⟩⟨U+001B⟩[2J`;
    const headers = Object.fromEntries([
      ['__proto__', text],
      [text, { deep: [markup] }],
    ]);
    const error = { name: text, message: text, stack: text };
    const hostile = letter(text, { body: text, headers, key: text, reason: text, error });
    const dead = {
      billing: [hostile, letter('json', { body: { [markup]: text } }), letter('bytes', { raw: Buffer.from([0, 60]) })],
    };
    const { page, see, button, openQueue } = await open(onTestFinished, { dead });
    await openQueue();
    await button('json').click();
    await page.locator('pre .key', { hasText: 'onerror' }).waitFor();
    await button('bytes').click();
    await see('00 3c');
    expect(await button('Edit').isDisabled()).toBe(true);
    await button(/^<img/).click();
    await see('__proto__');
    const places = [
      '.panel h2',
      '.verdict strong',
      '.verdict p',
      '.verdict .reason',
      'pre.text',
      'td.id',
      'td.error',
      '.cause',
    ];
    for (const place of places) expect((await page.locator(place).allTextContents()).join(), place).toContain(shown);
    await button('Purge').click();
    expect(await page.locator('.scope').textContent()).toContain(shown);

    expect(await page.locator('main :is(img, script)').count()).toBe(0);
    expect(await page.evaluate('window.ran')).toBeUndefined();
    expect(await page.locator('body').textContent()).not.toContain('\u202e');
    for (const width of [1400, 900, 360]) {
      await page.setViewportSize({ width, height: 800 });
      const spill =
        'Math.max(...[...document.querySelectorAll("html, dialog, .content")].map((e) => e.scrollWidth - e.clientWidth))';
      expect(await page.evaluate(spill), `at ${width}`).toBe(0);
    }
  });
});
