export { type IdempotentOptions, idempotent } from './idempotent.ts';
export { type MemoryStoreOptions, memoryStore } from './memory-store.ts';
export { type PostgresClient, type PostgresStoreOptions, postgresStore } from './postgres-store.ts';
export { type RedisClient, type RedisStoreOptions, redisStore } from './redis-store.ts';
export { type ClaimResult, type IdempotencyStore, IdempotencyStoreError } from './store.ts';
