// Draws the whole sea in one pass, because each extra full-screen layer costs frames on a weak GPU.
precision highp float;

uniform sampler2D uSlopes;
// The screen's size, in tiles of the slope map.
uniform vec2 uTiles;
// How far each of the two wave trains has travelled.
uniform vec4 uDrift;
// NEAR, FAR and CREST are the scenery's colours, which the scene defines.
varying vec2 outTexCoord;

void main() {
  vec2 at = outTexCoord * uTiles;
  float swell = texture2D(uSlopes, at * 0.62 + uDrift.xy).r - 0.5;
  float chop = texture2D(uSlopes, at * vec2(1.0, 1.3) + uDrift.zw + swell * 0.035).r - 0.5;
  float slope = swell + chop * 0.85;

  vec3 water = mix(NEAR, FAR, outTexCoord.y);
  // Only the steepest slopes reflect the moon.
  float crest = clamp(slope * 3.4 - 0.85, 0.0, 1.0);
  vec2 offCentre = outTexCoord - 0.5;
  float vignette = 1.0 - dot(offCentre, offCentre) * 0.7;
  gl_FragColor = vec4((water * (1.0 + slope * 0.8) + CREST * crest * crest) * vignette, 1.0);
}
