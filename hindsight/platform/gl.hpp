// The OpenGL functions: those that OpenGL ES 3.0, WebGL 2 and OpenGL 3.3 core share.
#pragma once

#include <GLES3/gl3.h>

namespace hs {

constexpr const char* shader_preamble = "#version 300 es\nprecision highp float;\n";

}  // namespace hs
