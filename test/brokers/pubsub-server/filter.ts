type Filter = (attributes: Record<string, string>) => boolean;

/** Compiles Pub/Sub's filter language, or throws. As there, AND and OR cannot be mixed without parentheses. */
export function compileFilter(source: string): Filter {
  const tokens = source.match(/"(?:[^"\\]|\\.)*"|[\w-]+|!=|\S/g) ?? [];
  if (tokens.length === 0) return () => true;
  const skip = (token: string) => tokens[0] === token && tokens.shift();
  const fail = (wanted: string) => {
    throw new Error(`expected ${wanted} at ${tokens[0] ?? 'the end'}`);
  };
  const expect = (...wanted: string[]) => wanted.map((token) => skip(token) || fail(token));
  const text = (): string => (tokens[0]?.startsWith('"') ? JSON.parse(tokens.shift()) : fail('a string'));
  const key = () => (/^[A-Za-z_]/.test(tokens[0] ?? '') ? tokens.shift() : text());

  function term(): Filter {
    if (skip('NOT')) {
      const inner = term();
      return (attributes) => !inner(attributes);
    }
    if (skip('(')) {
      const inner = expression();
      expect(')');
      return inner;
    }
    if (skip('hasPrefix')) {
      expect('(', 'attributes', '.');
      const [name, , prefix] = [key(), expect(','), text(), expect(')')];
      return (attributes) => Object.hasOwn(attributes, name) && attributes[name].startsWith(prefix);
    }
    expect('attributes');
    if (skip(':')) {
      const name = key();
      return (attributes) => Object.hasOwn(attributes, name);
    }
    const [, name, negated, value] = [expect('.'), key(), skip('!=') || !expect('='), text()];
    return (attributes) => (attributes[name] === value) !== Boolean(negated);
  }

  function expression(): Filter {
    const terms = [term()];
    const operator = tokens[0] === 'OR' ? 'OR' : 'AND';
    while (skip(operator)) terms.push(term());
    return (attributes) => terms[operator === 'OR' ? 'some' : 'every']((each) => each(attributes));
  }

  const filter = expression();
  if (tokens.length > 0) fail('the end');
  return filter;
}
