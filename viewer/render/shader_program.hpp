// A shader program, built from the two files of one name in `shaders/`.
#pragma once

#include <string>

#include "viewer/render/gl_object.hpp"
#include "viewer/scene/view.hpp"

namespace rally {

class ShaderProgram {
 public:
  // Throws std::runtime_error, with the compiler's words, if a file is missing or wrong.
  explicit ShaderProgram(const std::string& name);

  void use() const { glUseProgram(program_.name); }
  void use(const View& view) const;

  // The program must be in use.
  void set(const char* uniform, float value) const;
  void set(const char* uniform, glm::vec3 value) const;

 private:
  GlProgram program_;
};

}  // namespace rally
