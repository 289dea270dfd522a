import type { Resource } from '@ackord/core/transport';

// Mermaid reads markup even between quotes, so all but plain characters go as entity codes.
const quoted = (text: string): string =>
  `"${text.replace(/[^\p{L}\p{N} ._\-/*,]/gu, (character) => `#${character.codePointAt(0)};`)}"`;

const SHAPES: Record<Resource['role'], [string, string]> = {
  topic: ['{{', '}}'],
  routing: ['{{', '}}'],
  queue: ['[', ']'],
  suspect: ['[', ']'],
  wait: ['([', '])'],
  dead: ['[(', ')]'],
};

/** The moves that a consumer makes by copying, of which the broker knows nothing. */
const COPIES: Partial<Record<Resource['role'], string>> = { wait: 'retry', suspect: 'suspected', dead: 'failed' };

/** The resources as a flowchart. Solid arrows are the broker's routes, and dotted ones the consumer's copies. */
export function mermaid(resources: readonly Resource[]): string {
  const idOf = (resource: Resource): string => `n${resources.indexOf(resource)}`;
  const lines = resources.map((resource) => idOf(resource) + SHAPES[resource.role].join(quoted(resource.name)));
  const reached = new Set<Resource>();

  for (const from of resources) {
    for (const { name, label } of from.flowsTo) {
      // A topic and a queue can have one name, and what flows by that name goes to the queue.
      const namesakes = resources.filter((each) => each.name === name && each !== from);
      const queue = namesakes.find((each) => each.role !== 'topic');
      const to = queue ?? namesakes[0];
      if (!to) continue;
      if (to.role === from.role || from.role === 'queue') reached.add(to);
      lines.push(`${idOf(from)} -->${label ? `|${quoted(label)}|` : ''} ${idOf(to)}`);
    }
  }
  for (const to of resources) {
    const from = resources.findLast(({ role, queue }) => role === 'queue' && queue === to.queue);
    const label = COPIES[to.role];
    if (from && label && !reached.has(to)) lines.push(`${idOf(from)} -.->|${quoted(label)}| ${idOf(to)}`);
  }
  return ['flowchart LR', ...lines.map((line) => `  ${line}`)].join('\n');
}
