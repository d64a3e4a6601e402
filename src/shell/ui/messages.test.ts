import { expect, it, vi } from 'vitest';
import { notify, useMessages } from './messages';

it('replaces news on a topic, and lets news wait longer than a remark', () => {
  vi.useFakeTimers();
  const texts = () => useMessages.getState().messages.map(({ text }) => text);
  notify({ title: 'Done', text: 'First goal', topic: 'goal' });
  notify('Not yet.');
  notify('Not yet.');
  notify({ title: 'Done', text: 'Second goal', topic: 'goal' });
  expect(texts()).toEqual(['Not yet.', 'Second goal']);
  vi.advanceTimersByTime(10_000);
  expect(texts()).toEqual(['Second goal']);
  vi.advanceTimersByTime(20_000);
  expect(texts()).toEqual([]);
});
