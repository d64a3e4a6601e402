const BRAND_NAMES = [
  'Nan’s Reserve',
  'The Vicar’s Ruin',
  'Exhibit A',
  'Just Jam, Officer',
  'Second Breakfast',
  'School Project',
  'Old Unreliable',
  'Sunday Best',
  'Hedge Trimmer',
  'Plausible Trifle',
  'Kerb Appeal',
  'The Usual Suspect',
];

/** A name for somebody with no keyboard. Asked again, it gives the next, but it never replaces a typed one. */
export function suggestName(recipeId: number, present: string | null): string | null {
  const index = BRAND_NAMES.indexOf(present ?? '');
  if (present && index < 0) {
    return null;
  }
  return BRAND_NAMES[(index < 0 ? recipeId : index + 1) % BRAND_NAMES.length]!;
}
