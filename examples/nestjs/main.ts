// A NestJS service. POST {"item":"book"} to /orders, then press Ctrl-C: the charge ends before the ledger closes.
import { NestFactory } from '@nestjs/core';
import { AppModule } from './app.module.ts';

const app = await NestFactory.create(AppModule, { logger: ['warn', 'error'] });
app.enableShutdownHooks();
await app.listen(process.env.PORT ?? 3000, '127.0.0.1');
console.log(`listening at ${await app.getUrl()}`);
