// Places one chunk of ground, and tells each fragment where in the world and in the chunk's fields it lies.
in vec2 aPosition;
in vec2 aUV;

uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
uniform vec2 uCorner;

out vec2 vField;
out vec2 vTile;

void main() {
  vec3 position = uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0);
  gl_Position = vec4(position.xy, 0.0, 1.0);
  vField = (aUV * 32.0 + 1.0) / 34.0;
  vTile = uCorner + aUV * 32.0;
}
