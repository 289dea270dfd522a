import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const root = fileURLToPath(new URL('..', import.meta.url));
const docs = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
const pages = ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', ...docs.map((name) => `docs/${name}`)];
const read = (page) => readFileSync(join(root, page), 'utf8');
const prose = (page) => read(page).replace(/```.*?```/gs, '');

test('every TypeScript sample type-checks', { timeout: 300_000 }, () => {
  // Beside the tests' own dependencies, which the samples import too.
  const folder = join(root, 'test/.samples');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const page of pages) {
    for (const { 1: code, index } of read(page).matchAll(/```ts\n(.*?)```/gs)) {
      const line = read(page).slice(0, index).split('\n').length;
      writeFileSync(join(folder, `${page.replace(/\W/g, '-')}-line-${line}.ts`), `${code}\nexport {};\n`);
    }
  }
  expect(readdirSync(folder).length).toBeGreaterThan(30);
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ extends: '../../tsconfig.base.json', include: ['*.ts'] }),
  );
  try {
    execFileSync(join(root, 'node_modules/.bin/tsc'), ['-p', folder], { encoding: 'utf8' });
  } catch (error) {
    expect.fail(error.stdout);
  }
});

test('every link within the manual leads to a page and heading that exist', () => {
  const anchorsOf = (page) =>
    [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w\- ]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  expect(docs.filter((name) => !read('README.md').includes(`(docs/${name})`))).toEqual([]);
});
