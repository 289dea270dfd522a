export * from '@ackord/rabbitmq';
