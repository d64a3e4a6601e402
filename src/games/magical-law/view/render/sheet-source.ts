import { CanvasSource, extensions, ExtensionType, type GlTexture, type Rectangle } from 'pixi.js';

const UPLOAD_METHOD = 'sheet';

/** A canvas texture that sends the GPU only what was painted since, not all 16 MB for each picture. */
export class SheetSource extends CanvasSource {
  override uploadMethodId = UPLOAD_METHOD;
  private readonly context: CanvasRenderingContext2D;
  private fresh: Rectangle[] = [];

  constructor(context: CanvasRenderingContext2D) {
    super({ resource: context.canvas });
    this.context = context;
  }

  notePainted(area: Rectangle): void {
    this.fresh.push(area);
  }

  flush(): void {
    if (this.fresh.length > 0) {
      this.update();
    }
  }

  sendTo(texture: GlTexture, gl: WebGL2RenderingContext): void {
    const { target, internalFormat, format, type } = texture;
    const { canvas } = this.context;
    if (texture.width === canvas.width) {
      for (const { x, y, width, height } of this.fresh) {
        gl.texSubImage2D(
          target,
          0,
          x,
          y,
          format,
          type,
          this.context.getImageData(x, y, width, height),
        );
      }
    } else {
      // The texture is new, as it is again after a lost context.
      gl.texImage2D(target, 0, internalFormat, format, type, canvas);
      Object.assign(texture, { width: canvas.width, height: canvas.height });
    }
    this.fresh = [];
  }
}

extensions.add({
  extension: { type: ExtensionType.TextureUploaderWebGL, name: UPLOAD_METHOD },
  upload: (source: SheetSource, texture: GlTexture, gl: WebGL2RenderingContext) =>
    source.sendTo(texture, gl),
});
