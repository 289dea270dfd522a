import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Campaign, Outcome } from './campaign.ts';

const self = fileURLToPath(import.meta.url);

/** Runs a campaign in a process of its own, since each hosts a producer, a proxy and perhaps its broker. */
export function runApart(campaign: Campaign): Promise<Outcome> {
  const env = { ...process.env, AWS_EC2_METADATA_DISABLED: 'true', METADATA_SERVER_DETECTION: 'none' };
  const child = fork(self, [JSON.stringify(campaign)], { execArgv: ['--import', 'tsx'], env });
  return new Promise((resolve, reject) => {
    child.on('message', resolve);
    child.on('close', (code) => reject(new Error(`The campaign on ${campaign.transport} ended with code ${code}`)));
  });
}

if (process.argv[1] === self) {
  const { runCampaign } = await import('./campaign.ts');
  process.send(await runCampaign(JSON.parse(process.argv[2])), () => process.exit());
}
