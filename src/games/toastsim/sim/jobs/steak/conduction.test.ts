import { describe, expect, it } from 'vitest';
import { centreCelsius, conduct } from './conduction';

const SEALED = { celsius: 0, transfer: 1e-9, evaporation: 0 };

function slab(celsius: number[]) {
  return { celsius: Float32Array.from(celsius), thicknessMetres: 0.02 };
}

describe('conduct', () => {
  it('evens out a sealed slab without making or losing heat', () => {
    const column = slab([100, 80, 20, 20, 20, 20, 20, 40]);
    conduct(column, SEALED, SEALED, 5000);
    for (const celsius of column.celsius) {
      expect(celsius).toBeCloseTo(40, 2);
    }
  });

  it('stays stable however long a step it is given', () => {
    const column = slab(new Array(16).fill(5));
    const iron = { celsius: 260, transfer: 1e6, evaporation: 1 };
    conduct(column, iron, iron, 300);
    expect(Math.max(...column.celsius)).toBeLessThanOrEqual(260);
    expect(Math.min(...column.celsius)).toBe(Math.min(column.celsius[7]!, column.celsius[8]!));
  });

  it('cools a wet slab faster than a dry one', () => {
    const [dry, wet] = [0, 1].map((evaporation) => {
      const column = slab(new Array(16).fill(70));
      const air = { celsius: 20, transfer: 12, evaporation };
      conduct(column, air, air, 600);
      return centreCelsius(column.celsius);
    });
    expect(wet).toBeLessThan(dry! - 5);
  });
});
