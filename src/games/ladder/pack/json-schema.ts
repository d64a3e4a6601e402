import * as z from 'zod';
import { packSchema } from './schema';

/** For editors. Any one file of a folder may hold only a part, so no top-level field is required. */
export function createJsonSchema(): object {
  const file = packSchema.partial().meta({ title: 'A pack for The Ladder, or one file of it' });
  return z.toJSONSchema(file, { target: 'draft-7' });
}
