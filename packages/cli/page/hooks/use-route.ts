import { useEffect, useState } from 'preact/hooks';

export const OVERVIEW = '#';

export const linkTo = (queue: string): string => `#${new URLSearchParams({ queue })}`;

const openQueue = (): string | undefined => new URLSearchParams(location.hash.slice(1)).get('queue') ?? undefined;

/** The key of the queue that the address names. */
export function useRoute(): string | undefined {
  const [queue, setQueue] = useState(openQueue);
  useEffect(() => {
    const onChange = (): void => setQueue(openQueue());
    addEventListener('hashchange', onChange);
    onChange();
    return () => removeEventListener('hashchange', onChange);
  }, []);
  return queue;
}
