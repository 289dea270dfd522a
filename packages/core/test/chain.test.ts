import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Chain } from '../src/chain.ts';

test('a chain keeps what a set keeps, in the same order, also when items leave during a walk', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom('add', 'remove', 'remove in a walk'), fc.nat()), { maxLength: 60 });
  const property = fc.property(steps, (plan) => {
    const chain = new Chain();
    const model = new Set();
    const entries = [];
    for (const [step, pick] of plan) {
      const chosen = entries[pick % entries.length];
      if (step === 'add' || !chosen) {
        const item = { n: entries.length };
        model.add(item);
        entries.push({ item, place: chain.add(item) });
      } else if (step === 'remove') {
        expect(chain.remove(chosen.place)).toBe(model.delete(chosen.item));
      } else {
        const walk = (items, leave) => Array.from(items, (item) => [item, leave()]);
        expect(walk(chain, () => chain.remove(chosen.place))).toEqual(walk(model, () => model.delete(chosen.item)));
      }
      expect([chain.size, chain.first, [...chain]]).toEqual([model.size, [...model][0], [...model]]);
    }
  });
  fc.assert(property, { seed: 1 });
});
