import {
  CanvasTexture,
  MeshMatcapMaterial,
  SRGBColorSpace,
  type MeshMatcapMaterialParameters,
  type Texture,
} from 'three';
import { share } from './dispose';
import { bakeMatcap, type Finish } from './matcaps';

const matcaps = new Map<Finish, Texture>();
const plainMaterials = new Map<string, MeshMatcapMaterial>();

/** For shaders of your own: the colour is the diffuse light and the alpha is the highlight. */
export function matcapOf(finish: Finish): Texture {
  const matcap = matcaps.get(finish) ?? share(bakeMatcap(finish));
  matcaps.set(finish, matcap);
  return matcap;
}

function addHighlight(shader: { fragmentShader: string }): void {
  shader.fragmentShader = shader.fragmentShader.replace(
    'diffuseColor.rgb * matcapColor.rgb',
    'diffuseColor.rgb * matcapColor.rgb + matcapColor.a',
  );
}

/** A material of its own, which may have a map or be changed later. */
export function surface(
  finish: Finish,
  settings: MeshMatcapMaterialParameters,
): MeshMatcapMaterial {
  const material = new MeshMatcapMaterial({ ...settings, matcap: matcapOf(finish) });
  material.onBeforeCompile = addHighlight;
  return material;
}

/** A copy of a shared material, which may be changed. */
export function copyOf(material: MeshMatcapMaterial): MeshMatcapMaterial {
  return Object.assign(material.clone(), { onBeforeCompile: addHighlight });
}

function plain(finish: Finish): (colour?: string) => MeshMatcapMaterial {
  return (color = '#ffffff') => {
    const material = plainMaterials.get(finish + color) ?? share(surface(finish, { color }));
    plainMaterials.set(finish + color, material);
    return material;
  };
}

// These are shared by colour, so never change one.
export const matte = plain('matte');
export const satin = plain('satin');
export const gloss = plain('gloss');
export const metal = plain('metal');

export function paint(
  width: number,
  height: number,
  draw: (pen: CanvasRenderingContext2D) => void,
): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Painting on the processor is far quicker where the graphics card is only software.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (pen) {
    draw(pen);
  }
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}
