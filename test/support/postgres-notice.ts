/** Printed after the run, where it will be seen. */
export function teardown() {
  if (process.env.TEST_POSTGRES_URL) return;
  console.log('The PostgreSQL tests were skipped: TEST_POSTGRES_URL is not set.');
}
