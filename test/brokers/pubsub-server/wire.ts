import { createRequire } from 'node:module';
import { loadPackageDefinition, Metadata, status } from '@grpc/grpc-js';
import { fromJSON } from '@grpc/proto-loader';
import { Backlog, type Entry } from './backlog.ts';
import { Refusal } from './rules.ts';

const require = createRequire(import.meta.url);
const definition = fromJSON(require('@google-cloud/pubsub/build/protos/protos.json'), {
  defaults: true,
  longs: Number,
});
const { v1 } = loadPackageDefinition(definition).google.pubsub;
const { Writer } = createRequire(require.resolve('@grpc/proto-loader'))('protobufjs');

export const { serialize: encodeMessage, deserialize: decodeMessage } = definition['google.pubsub.v1.PubsubMessage'];

/** The client's own services. Each request gains its `size` on the wire, and a response may be given encoded. */
export const services = [v1.Publisher.service, v1.Subscriber.service].map((service) =>
  Object.fromEntries(
    Object.entries(service).map(([name, method]) => [
      name,
      {
        ...method,
        requestDeserialize: (bytes) => Object.assign(method.requestDeserialize(bytes), { size: bytes.length }),
        responseSerialize: (response) => (Buffer.isBuffer(response) ? response : method.responseSerialize(response)),
      },
    ]),
  ),
);

const delimited = (field: number) => (field << 3) | 2;
const varint = (field: number) => field << 3;

/** A PullResponse or StreamingPullResponse, written by field number so that stored messages are not encoded again. */
export function encodeDeliveries(entries: Entry[], counted: boolean): Buffer {
  const writer = Writer.create();
  for (const entry of entries) {
    writer.uint32(delimited(1)).fork();
    writer.uint32(delimited(1)).string(Backlog.ackId(entry)).uint32(delimited(2)).bytes(entry.message.wire);
    if (counted) writer.uint32(varint(3)).int32(entry.attempts);
    writer.ldelim();
  }
  return writer.finish();
}

/** A refusal as gRPC sends it, with refused ack ids in the google.rpc.ErrorInfo of a google.rpc.Status. */
export function toStatus(error: Error) {
  if (!(error instanceof Refusal)) return { code: status.INTERNAL, details: error.stack };
  const metadata = new Metadata();
  if (error.ackIds) {
    const info = Writer.create().uint32(delimited(1)).string('EXACTLY_ONCE_ACKID_FAILURE');
    for (const [ackId, reason] of Object.entries(error.ackIds)) {
      info.uint32(delimited(3)).fork().uint32(delimited(1)).string(ackId).uint32(delimited(2)).string(reason).ldelim();
    }
    const details = Writer.create().uint32(varint(1)).int32(error.code).uint32(delimited(3)).fork();
    details.uint32(delimited(1)).string('type.googleapis.com/google.rpc.ErrorInfo');
    metadata.set('grpc-status-details-bin', details.uint32(delimited(2)).bytes(info.finish()).ldelim().finish());
  }
  return { code: error.code, details: error.message, metadata };
}
