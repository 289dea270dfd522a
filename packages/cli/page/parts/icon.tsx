const PATHS = {
  alert: 'M8 6v3m0 2.4v.1M8 2 1.5 13.5h13z',
  check: 'm3 8.5 3.2 3.2L13 4.8',
  close: 'm4 4 8 8m0-8-8 8',
  copy: 'M5.5 5.5h8v8h-8zm5-3h-8v8',
  edit: 'm2.5 13.5.7-3.2 7.8-7.8 2.5 2.5-7.8 7.8zM9.3 4.2l2.5 2.5',
  grid: 'M2.5 2.5h4v4h-4zm7 0h4v4h-4zm-7 7h4v4h-4zm7 0h4v4h-4z',
  inbox: 'M2 9h3.5l1 2h3l1-2H14M2 9l2-6h8l2 6v4H2z',
  info: 'M8 7.5V11m0-6v.1M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0',
  keyboard: 'M1.5 4h13v8h-13zM5.5 9.5h5M4.5 6.7h.1m2.2 0h.1m2.2 0h.1m2.2 0h.1',
  left: 'm10 3.5-4.5 4.5 4.5 4.5',
  lock: 'M3.5 7h9v6.5h-9zm2 0V5a2.5 2.5 0 0 1 5 0v2',
  plus: 'M8 3v10M3 8h10',
  redrive: 'M5.5 2.5 2.5 5.5l3 3m-3-3h7a4 4 0 0 1 0 8H6',
  refresh: 'M13.5 2.5V6H10m3.2 0A5.5 5.5 0 1 0 13.3 9.5',
  right: 'm6 3.5 4.5 4.5-4.5 4.5',
  search: 'm10.5 10.5 3 3M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0',
  trash: 'M2.5 4.5h11M6 4.5v-2h4v2m-6 0 .6 9h6.8l.6-9M6.7 7v4m2.6-4v4',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
