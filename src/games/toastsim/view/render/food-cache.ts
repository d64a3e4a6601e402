import { FramebufferTexture, Mesh, ShaderMaterial, Vector2 } from 'three';
import type { BufferAttribute, BufferGeometry, Camera, Object3D, WebGLRenderer } from 'three';
import { isFoodMaterial } from '../graphics/food-material';

type Food = Mesh<BufferGeometry, ShaderMaterial>;

const BANDS = 4;
const FOOD_LAYER = 1;
/** A change of less than this in a frame is a fraction of a pixel, or of a shade. */
const UNSEEN_CHANGE = 0.002;
/** After a longer frame, the bands would be seen to differ. */
const LONGEST_SECONDS = 0.2;

/** Paints a mesh with what the picture holds at the same pixels. */
const COPY_SHADER = {
  vertexShader:
    'void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }',
  fragmentShader: `
    uniform sampler2D picture;
    void main() { gl_FragColor = texelFetch(picture, ivec2(gl_FragCoord.xy), 0); }`,
};

function foodIn(action: Object3D): Food[] {
  const foods: Food[] = [];
  action.updateMatrixWorld();
  action.traverseVisible((object) => {
    if (object instanceof Mesh && isFoodMaterial(object.material)) {
      foods.push(object);
    }
  });
  return foods;
}

/** All that could change a food's look quickly. Its textures hold only heat and browning. */
function poseOf({ id, matrixWorld, geometry, material }: Food): number[] {
  const { version } = geometry.getAttribute('position') as BufferAttribute;
  const settings = Object.values(material.uniforms).flatMap(({ value }): unknown[] =>
    value?.isTexture ? [] : (value?.toArray?.() ?? [value]),
  );
  return [id, geometry.id, version, ...matrixWorld.elements, ...settings.map(Number)];
}

/**
 * Food is the dearest thing to shade in software, and while it lies still its look changes slowly.
 * So each frame shades one band of it into a picture, and the food is painted from that picture.
 */
export class FoodCache {
  private readonly renderer: WebGLRenderer;
  private readonly picture = { value: new FramebufferTexture(1, 1) };
  private band = new FramebufferTexture(1, 1);
  private readonly copies = [false, true].map(
    (transparent) =>
      new ShaderMaterial({
        ...COPY_SHADER,
        uniforms: { picture: this.picture },
        transparent,
        depthWrite: !transparent,
        premultipliedAlpha: true,
      }),
  );
  private pose: number[] = [];
  private bandsShaded = 0;

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
  }

  /** The camera has moved, or the scene has changed. */
  forget(): void {
    this.pose = [];
  }

  /** `render` must draw `action` through `camera`, and is called last for the frame itself. */
  draw(action: Object3D, camera: Camera, seconds: number, render: () => void): void {
    const foods = foodIn(action);
    const [before, pose] = [this.pose, foods.flatMap(poseOf)];
    const isStill =
      pose.length === before.length &&
      pose.every((number, at) => Math.abs(number - before[at]!) < UNSEEN_CHANGE);
    this.pose = pose;
    if (foods.length === 0 || !isStill || seconds === 0 || seconds > LONGEST_SECONDS) {
      this.bandsShaded = 0;
      render();
      return;
    }
    foods.forEach(({ layers }) => layers.enable(FOOD_LAYER));
    camera.layers.set(FOOD_LAYER);
    do {
      this.shadeBand(this.bandsShaded++ % BANDS, render);
    } while (this.bandsShaded < BANDS);
    camera.layers.set(0);
    const materials = foods.map(({ material }) => material);
    foods.forEach((food) => (food.material = this.copies[Number(food.material.transparent)]!));
    render();
    foods.forEach((food, at) => (food.material = materials[at]!));
  }

  private shadeBand(index: number, render: () => void): void {
    const { renderer, picture } = this;
    const { width } = renderer.domElement;
    const height = Math.ceil(renderer.domElement.height / BANDS);
    if (this.band.image.width !== width || this.band.image.height !== height) {
      [this.band, picture.value].forEach((texture) => texture.dispose());
      this.band = new FramebufferTexture(width, height);
      picture.value = new FramebufferTexture(width, BANDS * height);
    }
    const corner = new Vector2(0, index * height);
    renderer.setScissor(corner.x, corner.y, width, height);
    renderer.setScissorTest(true);
    render();
    renderer.setScissorTest(false);
    renderer.copyFramebufferToTexture(this.band, corner);
    renderer.copyTextureToTexture(this.band, picture.value, null, corner);
  }
}
