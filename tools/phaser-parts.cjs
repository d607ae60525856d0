// Phaser's types describe all of it, but only what is listed here exists at run time.

// Scene plugins and game objects register themselves. A scene does without those that are not here.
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
