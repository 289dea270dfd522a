# Local brokers, on loopback only. Start one with `docker compose up -d NAME`.
services:
  # ACKORD_URL=amqp://guest:guest@127.0.0.1?managementUrl=http://127.0.0.1:15672
  rabbitmq:
    image: rabbitmq:4-management
    ports:
      - 127.0.0.1:5672:5672
      - 127.0.0.1:15672:15672

  # ACKORD_URL=sqs://us-east-1?endpoint=http://127.0.0.1:5000
  # AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test
  sqs:
    image: motoserver/moto:latest
    ports:
      - 127.0.0.1:5000:5000

  # ACKORD_URL=pubsub://local?emulator=127.0.0.1:8085
  pubsub:
    image: google/cloud-sdk:emulators
    command: gcloud beta emulators pubsub start --project=local --host-port=0.0.0.0:8085
    ports:
      - 127.0.0.1:8085:8085
