// The game's own entry point for Phaser. Phaser's types describe the whole library, but only the parts listed
// here exist at run time.

// Scene plugins and game objects register themselves when they load. A scene skips any that are not listed.
require('phaser-source/events/EventEmitter.js');
require('phaser-source/cameras/2d/CameraManager.js');
require('phaser-source/gameobjects/DisplayList.js');
require('phaser-source/gameobjects/UpdateList.js');
require('phaser-source/gameobjects/GameObjectCreator.js');
require('phaser-source/scene/ScenePlugin.js');
require('phaser-source/tweens/TweenManager.js');
require('phaser-source/gameobjects/container/ContainerFactory.js');
require('phaser-source/gameobjects/image/ImageFactory.js');
require('phaser-source/gameobjects/particles/ParticleEmitterFactory.js');
require('phaser-source/gameobjects/shader/ShaderFactory.js');
require('phaser-source/gameobjects/tilesprite/TileSpriteFactory.js');

module.exports = {
  ...require('phaser-source/const.js'),
  Core: { Events: require('phaser-source/core/events/index.js') },
  Game: require('phaser-source/core/Game.js'),
  Renderer: { Events: require('phaser-source/renderer/events/index.js') },
  Scale: {
    ...require('phaser-source/scale/const/SCALE_MODE_CONST.js'),
    Events: require('phaser-source/scale/events/index.js'),
  },
  Scene: require('phaser-source/scene/Scene.js'),
  Scenes: { Events: require('phaser-source/scene/events/index.js') },
};
