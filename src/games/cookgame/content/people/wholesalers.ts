import { createTable } from '../../../../core/table';

/** Buyers from out of town, who take more in one go than the whole town could. */
// prettier-ignore
export const WHOLESALERS = createTable([
  { id: 'cruise', name: 'Endless Buffet Cruises', request: 'We have been at sea for nine weeks, and the magician has only one trick.' },
  { id: 'monastery', name: 'The Silent Brothers', request: '(The line is quiet, but in a way that conveys a large order.)' },
  { id: 'parliament', name: 'Parliament', request: 'We are about to ban it, and would like to stock up first.' },
  { id: 'festival', name: 'Mudfest', request: 'The headliner has cancelled. It is vital that nobody notices.' },
  { id: 'antarctic', name: 'The Antarctic Survey', request: 'We have finished the survey. It is ice. We have eleven months left.' },
  { id: 'accountants', name: 'The Accountants’ Ball', request: 'Last year somebody loosened his tie. We mean to build on that.' },
  { id: 'space', name: 'The Space Programme', request: 'It has been pointed out that you are cheaper than rockets.' },
]);
