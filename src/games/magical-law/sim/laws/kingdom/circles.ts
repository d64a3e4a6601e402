import { type Template, TEMPLATES } from '../../../content/runes';
import type { Point } from '../../map/geometry';
import { buildingAt } from '../../map/grid';
import type { Building, ReadonlyState } from '../../state';

/** The stones that stand where a template wants them, around a focus. */
export function runesInPlace(state: ReadonlyState, focus: Point, template: Template): Building[] {
  return template.runes.flatMap(({ x, y, rune }) => {
    const stone = buildingAt(state, focus.x + x, focus.y + y);
    return stone?.settings.rune === rune ? stone : [];
  });
}

export function templateAround(state: ReadonlyState, focus: Point): Template | undefined {
  return TEMPLATES.find(
    (template) => runesInPlace(state, focus, template).length === template.runes.length,
  );
}
