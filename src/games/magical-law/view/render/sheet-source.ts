import { extensions, ExtensionType, TextureSource, type GlTexture } from 'pixi.js';

const UPLOAD_METHOD = 'sheet';

interface Patch {
  x: number;
  y: number;
  pixels: ImageData;
}

/** A square texture that lives on the GPU alone, and is sent one picture at a time. */
export class SheetSource extends TextureSource {
  override uploadMethodId = UPLOAD_METHOD;
  patches: Patch[] = [];

  sendTo(texture: GlTexture, gl: WebGL2RenderingContext): void {
    const { target, internalFormat, format, type } = texture;
    const { width, height } = this;
    if (texture.width !== width) {
      gl.texImage2D(target, 0, internalFormat, width, height, 0, format, type, null);
      Object.assign(texture, { width, height });
    }
    for (const { x, y, pixels } of this.patches.splice(0)) {
      gl.texSubImage2D(target, 0, x, y, format, type, pixels);
    }
  }
}

extensions.add({
  extension: { type: ExtensionType.TextureUploaderWebGL, name: UPLOAD_METHOD },
  upload: (source: SheetSource, texture: GlTexture, gl: WebGL2RenderingContext) =>
    source.sendTo(texture, gl),
});
