// Phaser's core names all of its features, so a bundler keeps them all. These are the ones that the game
// never turns on, by their path under `phaser/src`, each with as much as the core still asks of it.

const NODES = 'renderer/webgl/renderNodes';
const EMPTY_CLASS = 'function () {}';

export const LEFT_OUT: Record<string, string> = {
  // The page takes all input.
  'input/InputManager': EMPTY_CLASS,
  // Under WebGL everything is an image, a particle or the sea's shader. Only the Canvas sea is a tile sprite.
  [`${NODES}/BatchHandler{PointLight,Shape,Strip,TileSprite,Tri}`]: EMPTY_CLASS,
  [`${NODES}/{DrawLine,DynamicTextureHandler,FillPath,FillTri,StrokePath}`]: EMPTY_CLASS,
  [`${NODES}/submitter/Submitter{MeshToQuad,Tile,TilemapGPULayer,TileSprite}`]: EMPTY_CLASS,
  [`${NODES}/transformer/Transformer{Stamp,Tile,TileSprite,Vertex}`]: EMPTY_CLASS,
  'gameobjects/layer/Layer': EMPTY_CLASS,
  'gameobjects/particles/{GravityWell,ParticleBounds,zones/DeathZone,zones/EdgeZone}': EMPTY_CLASS,
  'gameobjects/components/PathFollower': '{}',
  // The Canvas renderer has no filters, so glow is painted in.
  [`${NODES}/filters/*`]: EMPTY_CLASS,
  'gameobjects/components/Filters': '{}',
  'gameobjects/components/FilterList': 'class { length = 0; getActive() { return []; } destroy() {} }',
  // Nor has it tints. Phaser's shader works out every kind for each pixel, which is most of a sprite's cost.
  'renderer/webgl/shaders/ApplyTint-glsl': '"vec4 applyTint(vec4 texel) { return texel * outTint.a; }"',
  // Textures are baked one at a time, and only tweens move them.
  'textures/DynamicTexture': EMPTY_CLASS,
  'textures/parsers/index': '{ Image: require("./Image") }',
  'animations/AnimationManager': EMPTY_CLASS,
  'animations/AnimationState': 'class { update() {} destroy() {} }',
  'tweens/{builders/StaggerBuilder,builders/TweenChainBuilder,tween/TweenChain}': EMPTY_CLASS,
  'renderer/snapshot/*': EMPTY_CLASS,
  'core/DebugHeader': EMPTY_CLASS,
  // Its modules are taken one by one, except for a generator that only a game would use.
  'math/index': `{ RandomDataGenerator: ${EMPTY_CLASS} }`,
};
