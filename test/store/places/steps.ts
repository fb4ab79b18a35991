import { onTestFinished } from 'vitest';
import { Database } from '../../../src/store/database.js';
import { connect } from '../../../src/store/engines/connect.js';
import { locationOf } from '../fixtures.js';

/** A database whose long jobs take small steps. `afterEach` gets the number of each transaction. */
export async function steppingDatabase(
  url: string,
  rowsPerStep: number,
  afterEach = async (_transaction: number) => {},
) {
  const engine = await connect(locationOf(url), 'serving');
  let transactions = 0;
  const database = new Database({
    ...engine,
    rowsPerStep,
    async transaction(plan, work) {
      const value = await engine.transaction(plan, work);
      await afterEach(++transactions);
      return value;
    },
  });
  onTestFinished(() => database.close());
  return database;
}

let requests = 0;

/** As /hanoi-admin undo does, with a new request each time. */
export const undo = (moderation, placeId) => moderation.undoReset(placeId, String(++requests));
