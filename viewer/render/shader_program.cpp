#include "viewer/render/shader_program.hpp"

#include <array>
#include <fstream>
#include <stdexcept>

#include "host/files/data_folder.hpp"
#include "viewer/scene/color.hpp"

namespace rally {
namespace {

std::string source_of(const std::string& file_name) {
  constexpr std::string_view include = "#include \"";
  const std::filesystem::path path = data_folder() / "shaders" / file_name;
  std::ifstream file(path);
  if (!file) {
    throw std::runtime_error("cannot read " + path.string() + "; build or install rallytwin again");
  }
  std::string source;
  for (std::string line; std::getline(file, line);) {
    source += line.starts_with(include)
                  ? source_of(line.substr(include.size(), line.size() - include.size() - 1))
                  : line + '\n';
  }
  return source;
}

void attach_shader(GLuint program, GLenum kind, const std::string& file_name,
                   const std::string& defines) {
  std::string source = source_of(file_name);
  source.insert(source.find('\n') + 1, defines);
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
    throw std::runtime_error("the shader " + file_name + " does not compile: " + log.data());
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

ShaderProgram::ShaderProgram(const std::string& name, const std::string& defines) {
  attach_shader(program_.name, GL_VERTEX_SHADER, name + ".vert", defines);
  attach_shader(program_.name, GL_FRAGMENT_SHADER, name + ".frag", defines);
  link(program_.name, name);
}

void ShaderProgram::use(const View& view) const {
  use();
  set("table_to_clip", view.table_to_clip);
  set("eye", view.eye);
  set("towards_light", towards_light);
}

void ShaderProgram::set(const char* uniform, float value) const {
  glUniform1f(place_of(uniform), value);
}

void ShaderProgram::set(const char* uniform, int value) const {
  glUniform1i(place_of(uniform), value);
}

void ShaderProgram::set(const char* uniform, glm::vec2 value) const {
  glUniform2fv(place_of(uniform), 1, &value[0]);
}

void ShaderProgram::set(const char* uniform, glm::vec3 value) const {
  glUniform3fv(place_of(uniform), 1, &value[0]);
}

void ShaderProgram::set(const char* uniform, glm::vec4 value) const {
  glUniform4fv(place_of(uniform), 1, &value[0]);
}

void ShaderProgram::set(const char* uniform, const glm::mat4& value) const {
  glUniformMatrix4fv(place_of(uniform), 1, GL_FALSE, &value[0][0]);
}

}  // namespace rally
