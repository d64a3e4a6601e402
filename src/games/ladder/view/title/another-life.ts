import { create } from 'zustand';

/** True from "Live another life" until a career is played, so that the title offers a new one first. */
export const useWantsAnotherLife = create(() => false);
