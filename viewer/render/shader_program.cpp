#include "viewer/render/shader_program.hpp"

#include <array>
#include <fstream>
#include <iterator>
#include <stdexcept>

#include "host/board/data_folder.hpp"

namespace rally {
namespace {

void attach_shader(GLuint program, GLenum kind, const std::string& file_name) {
  const std::filesystem::path path = data_folder() / "shaders" / file_name;
  std::ifstream file(path);
  if (!file) {
    throw std::runtime_error("cannot read " + path.string() + "; build or install rallytwin again");
  }
  const std::string source(std::istreambuf_iterator<char>(file), {});
  const char* text = source.c_str();
  const GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);  // it lives on as long as the program
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_FALSE) {
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw std::runtime_error(path.string() + " does not compile: " + log.data());
  }
}

void link(GLuint program, const std::string& name) {
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    std::array<char, 1024> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw std::runtime_error("the shaders named " + name + " do not link: " + log.data());
  }
}

}  // namespace

ShaderProgram::ShaderProgram(const std::string& name) {
  attach_shader(program_.name, GL_VERTEX_SHADER, name + ".vert");
  attach_shader(program_.name, GL_FRAGMENT_SHADER, name + ".frag");
  link(program_.name, name);
}

void ShaderProgram::use(const View& view) const {
  use();
  glUniformMatrix4fv(glGetUniformLocation(program_.name, "table_to_clip"), 1, GL_FALSE,
                     &view.table_to_clip[0][0]);
}

void ShaderProgram::set(const char* uniform, float value) const {
  glUniform1f(glGetUniformLocation(program_.name, uniform), value);
}

void ShaderProgram::set(const char* uniform, glm::vec3 value) const {
  glUniform3fv(glGetUniformLocation(program_.name, uniform), 1, &value[0]);
}

}  // namespace rally
