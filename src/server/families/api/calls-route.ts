import { refused } from '../../refusals.ts';
import { keyOf } from '../../secrets.ts';
import { isCalled, setCalled } from '../calls.ts';
import { post, postRoute, visitorOf } from './family-route.ts';

export const CALLS_ROUTE = postRoute(
  post('calls', "Start or stop notifying a device when a table opens, and at the member's tables"),
  async (call, { device, on = true }) => {
    const { push, families } = call.commands;
    const { family, token } = await visitorOf(call);
    if (on && !(await push.devices.keep(device))) {
      throw refused('bad-request', '"device" has not subscribed', { field: 'device' });
    }
    // A page asks again at each visit.
    if (on && isCalled(family, keyOf(token), device)) return { seq: family.seq };
    return families.change(family.id, { token }, (change) => {
      setCalled(change, keyOf(token), device, on);
      return { seq: change.family.seq };
    });
  },
);
