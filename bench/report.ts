import { quantile, type Sample } from './task.ts';

const COLUMNS: [figure: keyof Sample, heading: string][] = [
  ['rate', 'Messages/s'],
  ['cpu', 'CPU µs'],
  ['memory', 'Peak MB'],
  ['p50', 'p50 ms'],
  ['p99', 'p99 ms'],
  ['requests', 'Requests'],
];

const format = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: value < 1 ? 2 : 3 });
const valuesOf = (samples: Sample[], figure: keyof Sample) => samples.flatMap((sample) => sample[figure] ?? []);

function cell(samples: Sample[], figure: keyof Sample) {
  const values = valuesOf(samples, figure);
  if (values.length === 0) return '';
  const median = format(quantile(values, 0.5));
  if (values.length === 1 || figure === 'requests') return median;
  return `${median} (${format(Math.min(...values))}-${format(Math.max(...values))})`;
}

/** A Markdown table of medians, with the least and greatest of the runs in brackets. */
export function tableOf(results: Map<string, Sample[]>) {
  const all = [...results.values()];
  const columns = COLUMNS.filter(([figure]) => valuesOf(all.flat(), figure).some(Boolean));
  const rates = all.map((samples) => quantile(valuesOf(samples, 'rate'), 0.5));
  const compared = rates.length > 1 && rates[0] !== undefined;
  const head = ['', ...columns.map(([, heading]) => heading), ...(compared ? ['First ÷ this'] : [])];
  const lines = [...results].map(([name, samples], index) => [
    name,
    ...columns.map(([figure]) => cell(samples, figure)),
    ...(compared ? [index > 0 ? (rates[0] / rates[index]).toFixed(2) : ''] : []),
  ]);
  return [head, head.map(() => '---'), ...lines].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
