// A shader program, built from the two files of one name in `shaders/`.
#pragma once

#include <string>

#include "viewer/render/gl_object.hpp"
#include "viewer/scene/view.hpp"

namespace rally {

class ShaderProgram {
 public:
  // Throws std::runtime_error, with the compiler's words, if a file is missing or wrong.
  // `defines` go after the first line of each. `#include "FILE"` on a line of its own works.
  explicit ShaderProgram(const std::string& name, const std::string& defines = {});

  void use() const { glUseProgram(program_.name); }
  // With the view and the light.
  void use(const View& view) const;

  // The program must be in use.
  void set(const char* uniform, float value) const;
  void set(const char* uniform, int value) const;
  void set(const char* uniform, glm::vec2 value) const;
  void set(const char* uniform, glm::vec3 value) const;
  void set(const char* uniform, glm::vec4 value) const;
  void set(const char* uniform, const glm::mat4& value) const;

 private:
  [[nodiscard]] GLint place_of(const char* uniform) const {
    return glGetUniformLocation(program_.name, uniform);
  }

  GlProgram program_;
};

}  // namespace rally
