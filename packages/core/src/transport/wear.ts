/**
 * Whether a pass must replace a message by a confirmed copy, on a queue where each look counts towards a delivery
 * limit. Half of the limit is kept back for passes that are killed, and for the queue's consumers.
 */
export const isWorn = (redeliveries: number, deliveryLimit: number): boolean =>
  redeliveries >= Math.max(1, Math.floor(deliveryLimit / 2));
