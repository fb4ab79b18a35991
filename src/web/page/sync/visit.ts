import type { VisitAnswer, VisitRequest } from '../../api.js';
import { FinalError, request, withRetries } from './requests.js';
import { load, save } from './storage.js';

/** Trades the link's code for a visit or, after a reload, finds the visit of this tab. */
export async function signIn(): Promise<VisitAnswer> {
  const body: VisitRequest = { code: location.hash.slice(1) };
  const visit = body.code
    ? await withRetries(() => request<VisitAnswer>('visit', body))
    : load<VisitAnswer>('sessionStorage', 'visit');
  if (!visit) throw new FinalError('page-link-spent');
  rememberVisit(visit);
  // The code is spent, so a reload must not send it again.
  history.replaceState(null, '', location.pathname);
  return visit;
}

export function rememberVisit(visit: VisitAnswer): void {
  save('sessionStorage', 'visit', visit);
}
