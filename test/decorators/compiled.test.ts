import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import base from '../../tsconfig.base.json' with { type: 'json' };

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const [scenarios, types] = [here('scenarios.ts'), here('types.ts')];

const dialects = {
  'standard decorators': {},
  experimentalDecorators: { experimentalDecorators: true, emitDecoratorMetadata: true },
};

// The scenarios are tests themselves. They run as tsc compiles them, not as vitest would.
for (const [name, flags] of Object.entries(dialects)) {
  describe(name, async () => {
    // Core has the same types as the root package, without those of every broker's client.
    const paths = { ackord: [here('../../packages/core/src/index.ts')] };
    const json = { ...base.compilerOptions, ...flags, paths, noEmit: false, rewriteRelativeImportExtensions: true };
    const program = ts.createProgram([scenarios, types], ts.convertCompilerOptionsFromJson(json, here('.')).options);

    test('the scenarios type-check, and each misuse in types.ts does not', () => {
      const problems = [scenarios, types].flatMap((file) =>
        program.getSemanticDiagnostics(program.getSourceFile(file)),
      );
      expect(ts.formatDiagnostics(problems, ts.createCompilerHost({}))).toBe('');
    });

    let compiled = '';
    program.emit(program.getSourceFile(scenarios), (_file, text) => {
      compiled = text;
    });
    test('tsc compiled them in this dialect', () => {
      expect(compiled).toContain('experimentalDecorators' in flags ? '__decorate(' : '__esDecorate(');
    });

    const directory = await mkdtemp(here('.compiled-'));
    try {
      await writeFile(join(directory, 'scenarios.js'), compiled);
      await import(join(directory, 'scenarios.js'));
    } finally {
      await rm(directory, { recursive: true });
    }
  });
}
