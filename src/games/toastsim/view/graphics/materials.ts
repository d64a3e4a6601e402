import {
  CanvasTexture,
  MeshMatcapMaterial,
  SRGBColorSpace,
  type MeshMatcapMaterialParameters,
  type Texture,
} from 'three';
import { share } from '../../../../shell/graphics/dispose';
import { bakeMatcap, type Shading } from './matcaps';

const matcaps = new Map<Shading, Texture>();
const plainMaterials = new Map<string, MeshMatcapMaterial>();

/** For shaders of your own: the colour is the diffuse light and the alpha is the highlight. */
export function matcapOf(shading: Shading): Texture {
  const matcap = matcaps.get(shading) ?? share(bakeMatcap(shading));
  matcaps.set(shading, matcap);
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
  shading: Shading,
  settings: MeshMatcapMaterialParameters,
): MeshMatcapMaterial {
  const material = new MeshMatcapMaterial({ ...settings, matcap: matcapOf(shading) });
  material.onBeforeCompile = addHighlight;
  return material;
}

/** A copy of a shared material, which may be changed. */
export function copyOf(material: MeshMatcapMaterial): MeshMatcapMaterial {
  return Object.assign(material.clone(), { onBeforeCompile: addHighlight });
}

function plain(shading: Shading): (colour?: string) => MeshMatcapMaterial {
  return (color = '#ffffff') => {
    const material = plainMaterials.get(shading + color) ?? share(surface(shading, { color }));
    plainMaterials.set(shading + color, material);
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

export function fillAll(pen: CanvasRenderingContext2D, style: string | CanvasGradient): void {
  pen.fillStyle = style;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}
