import { setTimeout as sleep } from 'node:timers/promises';
import { Body, Controller, Get, Inject, Injectable, Module, Post } from '@nestjs/common';
import { HealthCheckService, TerminusModule } from '@nestjs/terminus';
import { Consume, type Message } from 'ackord';
import { AckordHealthIndicator, AckordModule, AckordPublisher } from 'ackord/nestjs';
import { z } from 'zod';

// @Inject is spelled out because tsx emits no parameter types. With the Nest CLI it can be left off.

const Order = z.object({ item: z.string() });
type Order = z.infer<typeof Order>;

@Injectable()
class Ledger {
  async add(item: string) {
    await sleep(500);
    console.log(`ledger: added the ${item}`);
  }

  onModuleDestroy() {
    console.log('ledger: closed');
  }
}

@Injectable()
class Billing {
  constructor(@Inject(Ledger) private readonly ledger: Ledger) {}

  @Consume('nest-billing', { subscribe: [{ topic: 'nest-orders' }], schema: Order })
  async charge({ body }: Message<Order>) {
    console.log(`billing: charging for the ${body.item}`);
    await this.ledger.add(body.item);
  }
}

@Controller()
class Api {
  constructor(
    @Inject(AckordPublisher) private readonly publisher: AckordPublisher,
    @Inject(HealthCheckService) private readonly health: HealthCheckService,
    @Inject(AckordHealthIndicator) private readonly ackord: AckordHealthIndicator,
  ) {}

  @Post('orders')
  order(@Body() order: unknown) {
    return this.publisher.publish('nest-orders', order);
  }

  @Get('health')
  check() {
    return this.health.check([() => this.ackord.isHealthy()]);
  }
}

@Module({
  imports: [AckordModule.forRoot({ url: process.env.ACKORD_URL || 'memory:' }), TerminusModule],
  providers: [Ledger, Billing],
  controllers: [Api],
})
export class AppModule {}
