import { MEAT } from '../../../content/jobs/steak/steak';

/** What one face of a slab touches. */
export interface Boundary {
  celsius: number;
  /** The heat transfer coefficient, in W/m²K. */
  transfer: number;
  /** How freely water leaves the face: 0 under water or sealed, 1 in open air. */
  evaporation: number;
}

/** One column through a slab: equal layers, from its first face to its last. */
interface Column {
  celsius: Float32Array;
  thicknessMetres: number;
}

const HEAT_CAPACITY = MEAT.conductivity / MEAT.diffusivity;
// An explicit step is stable up to 1/3 at a boundary layer; the margin covers evaporation.
const LARGEST_FOURIER_STEP = 0.25;

/** Advances the heat equation by finite volumes, in as many steps as stability needs. */
export function conduct(column: Column, first: Boundary, last: Boundary, seconds: number): void {
  const { celsius } = column;
  const layerMetres = column.thicknessMetres / celsius.length;
  const fourier = (MEAT.diffusivity * seconds) / (layerMetres * layerMetres);
  const steps = Math.ceil(fourier / LARGEST_FOURIER_STEP);
  const degreesPerFlux = seconds / steps / (HEAT_CAPACITY * layerMetres);
  const conductance = MEAT.conductivity / layerMetres;
  const end = celsius.length - 1;
  for (let step = 0; step < steps; step++) {
    let inflow = faceFlux(celsius[0]!, first, conductance);
    for (let layer = 0; layer < end; layer++) {
      const outflow = conductance * (celsius[layer]! - celsius[layer + 1]!);
      celsius[layer]! += (inflow - outflow) * degreesPerFlux;
      inflow = outflow;
    }
    celsius[end]! += (inflow + faceFlux(celsius[end]!, last, conductance)) * degreesPerFlux;
  }
}

/** The temperature midway between the faces of an even number of layers. */
export function centreCelsius(celsius: Float32Array): number {
  const middle = celsius.length / 2;
  return (celsius[middle - 1]! + celsius[middle]!) / 2;
}

/** Watts per square metre into the outermost layer, whose middle lies half a layer deep. */
function faceFlux(layerCelsius: number, surroundings: Boundary, conductance: number): number {
  const transfer = 1 / (1 / surroundings.transfer + 0.5 / conductance);
  const gained = transfer * (surroundings.celsius - layerCelsius);
  return gained - surroundings.evaporation * evaporationFlux(layerCelsius);
}

/** Vapour pressure climbs steeply toward boiling; a cube follows it closely enough. */
function evaporationFlux(celsius: number): number {
  const { fromCelsius, wattsAtBoiling } = MEAT.evaporation;
  const share = Math.max(0, celsius - fromCelsius) / (100 - fromCelsius);
  return wattsAtBoiling * share * share * share;
}
