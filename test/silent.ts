/** A logger that drops everything. */
export const silent = { debug() {}, info() {}, warn() {}, error() {} };
