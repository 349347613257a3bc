// Ownership of OpenGL's objects.
#pragma once

#include <epoxy/gl.h>

namespace rally {

// For the kinds that have a glGen and a glDelete function. Epoxy's functions are pointers that it
// sets on first use, hence the references.
template <auto& Generate, auto& Delete>
class GlObject {
 public:
  GlObject() { Generate(1, &name_); }
  ~GlObject() { Delete(1, &name_); }
  GlObject(const GlObject&) = delete;
  GlObject& operator=(const GlObject&) = delete;

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
};

using GlBuffer = GlObject<glGenBuffers, glDeleteBuffers>;
using GlFramebuffer = GlObject<glGenFramebuffers, glDeleteFramebuffers>;
using GlRenderbuffer = GlObject<glGenRenderbuffers, glDeleteRenderbuffers>;
using GlTexture = GlObject<glGenTextures, glDeleteTextures>;
using GlVertexArray = GlObject<glGenVertexArrays, glDeleteVertexArrays>;

struct GlProgram {
  GlProgram() = default;
  ~GlProgram() { glDeleteProgram(name); }
  GlProgram(const GlProgram&) = delete;
  GlProgram& operator=(const GlProgram&) = delete;

  const GLuint name = glCreateProgram();
};

}  // namespace rally
