// A child process of migrate.test.ts. It waits for its parent's signal, so that all begin together.
import 'libsql';
import 'pg';
import { readLocation } from '../../src/store/location.js';
import { openStore } from '../../src/store/store.js';

process.on('message', async (url: string) => {
  const location = readLocation(url);
  if (!location) throw new Error('Expected a database URL');
  try {
    const store = await openStore(location);
    await store.checkHealth(0);
    await store.close();
    process.send?.('opened');
  } catch (error) {
    process.send?.(String(error));
  }
});
process.send?.('ready');
