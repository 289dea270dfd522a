interface Statement {
  Sid?: string;
  Effect?: string;
  Principal?: unknown;
  Action?: string | string[];
  Resource?: unknown;
  Condition?: Record<string, Record<string, unknown>>;
}

const SID = 'AckordTopics';
const SOURCE = 'aws:SourceArn';

const parse = (policy: string | undefined): { Statement?: Statement | Statement[] } => JSON.parse(policy || '{}');
const statementsOf = (policy: string | undefined): Statement[] => [parse(policy).Statement ?? []].flat();

const sourcesOf = ({ Condition = {} }: Statement): string[] =>
  Object.values(Condition).flatMap((test) =>
    Object.entries(test).flatMap(([key, value]) => (key.toLowerCase() === SOURCE.toLowerCase() ? (value as []) : [])),
  );

/** A policy that lets topics send to a queue, and keeps every statement of `existing` that is not Ackord's. */
export function policyWithTopics<Arn>(queueArn: Arn, topicArns: readonly Arn[], existing?: string): object {
  const statements = statementsOf(existing);
  // One statement serves all topics, since a policy may have only ten conditions.
  const allowed = statements.filter(({ Sid }) => Sid === SID).flatMap(sourcesOf);
  const own: Statement = {
    Sid: SID,
    Effect: 'Allow',
    Principal: { Service: 'sns.amazonaws.com' },
    Action: 'sqs:SendMessage',
    Resource: queueArn,
    Condition: { ArnEquals: { [SOURCE]: [...new Set([...allowed, ...topicArns])] } },
  };
  return {
    Version: '2012-10-17',
    ...parse(existing),
    Statement: [...statements.filter(({ Sid }) => Sid !== SID), own],
  };
}

/** Whether a policy names the topic as a sender, in Ackord's statement. */
export const namesTopic = (policy: string | undefined, topicArn: string): boolean =>
  statementsOf(policy).some((statement) => statement.Sid === SID && sourcesOf(statement).includes(topicArn));

/** False only if no statement can let the topic send. Wildcards and other conditions get the benefit of the doubt. */
export const mayAllowTopic = (policy: string | undefined, topicArn: string): boolean =>
  statementsOf(policy).some((statement) => {
    const sources = sourcesOf(statement);
    return (
      statement.Effect === 'Allow' &&
      /sns\.amazonaws\.com|"\*"/.test(JSON.stringify(statement.Principal)) &&
      /SendMessage|\*/i.test(String(statement.Action)) &&
      (sources.length === 0 || sources.some((source) => source === topicArn || /[*?]/.test(source)))
    );
  });
