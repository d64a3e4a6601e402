/** A new recipe is named for its leading effect and one of these. */
// prettier-ignore
export const RECIPE_NOUNS = [
  'Uncle', 'Surprise', 'Kerfuffle', 'Trousers', 'Elevenses', 'Regret', 'Gazebo', 'Shenanigan',
  'Crumble', 'Alibi', 'Badger', 'Nonsense', 'Bank Holiday', 'Doorbell', 'Palaver', 'Custard',
  'Hullabaloo', 'Librarian', 'Detour', 'Biscuit', 'Mishap', 'Trombone', 'Sandwich', 'Rumpus',
  'Picnic', 'Wardrobe', 'Fandango', 'Pudding', 'Committee', 'Walrus', 'Interlude', 'Malarkey',
] as const;
