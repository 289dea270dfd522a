import type { RunningBroker } from './broker.ts';

export interface SqsEmulator extends RunningBroker {
  /** For an SDK client of the test's own. */
  clientConfig: { region: string; endpoint: string; credentials: { accessKeyId: string; secretAccessKey: string } };
}

/** How to reach an emulator on loopback, with dummy keys and no probe of a metadata address. */
export function emulatorAt(port: number): Omit<SqsEmulator, 'stop'> {
  const endpoint = `http://127.0.0.1:${port}`;
  const region = 'us-east-1';
  return {
    url: `sqs://${region}?endpoint=${endpoint}`,
    env: { AWS_EC2_METADATA_DISABLED: 'true', AWS_ACCESS_KEY_ID: 'dummy', AWS_SECRET_ACCESS_KEY: 'dummy' },
    clientConfig: { region, endpoint, credentials: { accessKeyId: 'dummy', secretAccessKey: 'dummy' } },
  };
}
