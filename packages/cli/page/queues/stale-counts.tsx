import type { LiveCounts } from '../hooks/use-counts.ts';
import { Notice } from '../parts/states.tsx';

/** Says so when the counts on show are not current. */
export function StaleCounts({ trouble }: Pick<LiveCounts, 'trouble'>) {
  if (!trouble) return null;
  if (trouble === 'slow') return <Notice tone="warn">The broker is slow to answer, so these counts may be old.</Notice>;
  return <Notice tone="bad">These counts are no longer updated. {trouble.message}</Notice>;
}
