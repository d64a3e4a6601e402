import { lazy } from 'react';

/** Panels that a career can be played without. Each is fetched when it is first shown. */

export const Diary = lazy(async () => ({
  default: (await import('../diary/Diary')).Diary,
}));

export const Notes = lazy(async () => ({
  default: (await import('../diary/Notes')).Notes,
}));

export const PracticeTools = lazy(async () => ({
  default: (await import('../stats/PracticeTools')).PracticeTools,
}));

export const RetrospectiveSheet = lazy(async () => ({
  default: (await import('../retrospective/RetrospectiveSheet')).RetrospectiveSheet,
}));
