/** Redeliveries after which a message is suspected. The broker also counts graceful restarts and neighbours' crashes. */
export const REDELIVERIES_TO_SUSPECT = 2;

/** Crashes while on trial that convict. All but the first happened with no other handler running. */
export const STRIKES_TO_CONVICT = 3;

/** The most deliveries that isolation needs before it dead-letters a message. */
export const DELIVERIES_TO_CONVICT: number = REDELIVERIES_TO_SUSPECT + STRIKES_TO_CONVICT + 1;
