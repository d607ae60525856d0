// Phaser's core imports all of its features, so a bundler cannot drop any. This file lists the features that
// the game never uses, each with the smallest stub that the core accepts. A key is a glob under `phaser/src`,
// with at most one pair of braces. The build fails if a pattern matches no module.

const NODES = 'renderer/webgl/renderNodes';
const EMPTY_CLASS = 'function () {}';

export const STUBS: Record<string, string> = {
  // The DOM handles all input.
  'input/InputManager': EMPTY_CLASS,
  // Under WebGL everything is an image, a particle or the sea's shader. Only the Canvas sea is a tile sprite.
  [`${NODES}/BatchHandler{PointLight,Shape,Strip,TileSprite,Tri}`]: EMPTY_CLASS,
  [`${NODES}/{DrawLine,DynamicTextureHandler,FillPath,FillTri,StrokePath}`]: EMPTY_CLASS,
  [`${NODES}/submitter/Submitter{MeshToQuad,Tile,TilemapGPULayer,TileSprite}`]: EMPTY_CLASS,
  [`${NODES}/transformer/Transformer{Stamp,Tile,TileSprite,Vertex}`]: EMPTY_CLASS,
  'gameobjects/layer/Layer': EMPTY_CLASS,
  'gameobjects/particles/{GravityWell,ParticleBounds,zones/DeathZone,zones/EdgeZone}': EMPTY_CLASS,
  'gameobjects/components/PathFollower': '{}',
  // The Canvas renderer has no filters, so the game paints its glows into textures instead.
  [`${NODES}/filters/*`]: EMPTY_CLASS,
  'gameobjects/components/Filters': '{}',
  'gameobjects/components/FilterList': 'class { length = 0; getActive() { return []; } destroy() {} }',
  // The Canvas renderer has no tints either. Phaser's tint code runs for every pixel, and lowers the frame rate.
  'renderer/webgl/shaders/ApplyTint-glsl': '"vec4 applyTint(vec4 texel) { return texel * outTint.a; }"',
  // The game draws each texture on its own canvas, and animates only with tweens.
  'textures/DynamicTexture': EMPTY_CLASS,
  'textures/parsers/index': '{ Image: require("./Image") }',
  'animations/AnimationManager': EMPTY_CLASS,
  'animations/AnimationState': 'class { update() {} destroy() {} }',
  'tweens/{builders/StaggerBuilder,builders/TweenChainBuilder,tween/TweenChain}': EMPTY_CLASS,
  'renderer/snapshot/*': EMPTY_CLASS,
  'core/DebugHeader': EMPTY_CLASS,
  // Phaser imports its math modules one by one. It needs the index only for a generator that the game never uses.
  'math/index': `{ RandomDataGenerator: ${EMPTY_CLASS} }`,
};
