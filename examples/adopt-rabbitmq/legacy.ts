// What was there before Ackord: a classic queue, its dead-letter queue, and a producer on plain amqplib.
import { connect } from 'amqplib';

export async function runLegacyProducer(url: string) {
  const connection = await connect(url);
  const channel = await connection.createConfirmChannel();
  await channel.assertQueue('invoices.failed');
  await channel.assertQueue('invoices', { deadLetterExchange: '', deadLetterRoutingKey: 'invoices.failed' });
  // No id, no content type, no envelope.
  for (const body of ['{"number":1}', '<invoice number="2"/>', '{"number":3}'])
    channel.sendToQueue('invoices', Buffer.from(body), { persistent: true, headers: { tenant: 'acme' } });
  await channel.waitForConfirms();
  await connection.close();
}
