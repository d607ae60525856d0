// Phaser's types describe all of it, but only what is listed here exists at run time.
const Phaser = require('phaser-source/phaser-core.js');

require('phaser-source/gameobjects/container/ContainerFactory.js');
require('phaser-source/gameobjects/particles/ParticleEmitterFactory.js');
require('phaser-source/gameobjects/shader/ShaderFactory.js');
require('phaser-source/gameobjects/tilesprite/TileSpriteFactory.js');

module.exports = Phaser;
