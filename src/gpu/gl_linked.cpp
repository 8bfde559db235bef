#include "gpu/gl_linked.hpp"

#include <array>

namespace coinop {
namespace {

std::string log_of(GLuint object, PFNGLGETSHADERIVPROC ask, PFNGLGETSHADERINFOLOGPROC read) {
  GLint length = 0;
  ask(object, GL_INFO_LOG_LENGTH, &length);
  std::string log(length, '\0');
  read(object, length, &length, log.data());
  log.resize(length);
  return log;
}

}  // namespace

GlLinked::GlLinked(const std::string& vertex, const std::string& fragment) {
  if (!attach(GL_VERTEX_SHADER, vertex) || !attach(GL_FRAGMENT_SHADER, fragment)) return;
  glLinkProgram(name_);
  GLint linked = 0;
  glGetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    failure = {GL_NONE, log_of(name_, glGetProgramiv, glGetProgramInfoLog)};
    return;
  }
  use();
}

bool GlLinked::attach(GLenum stage, const std::string& code) {
  const GLuint shader = glCreateShader(stage);
  const char* text = code.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  const Report report{stage, log_of(shader, glGetShaderiv, glGetShaderInfoLog)};
  glAttachShader(name_, shader);
  glDeleteShader(shader);
  if (compiled == GL_FALSE) {
    failure = report;
  } else if (!report.log.empty()) {
    warnings.push_back(report);
  }
  return compiled != GL_FALSE;
}

std::vector<GlLinked::Variable> GlLinked::variables(GLenum kind, PFNGLGETACTIVEUNIFORMPROC describe,
                                                    PFNGLGETUNIFORMLOCATIONPROC locate) const {
  GLint count = 0;
  glGetProgramiv(name_, kind, &count);
  std::vector<Variable> found;
  for (GLint index = 0; index < count; ++index) {
    std::array<char, 256> name{};
    Variable variable;
    describe(name_, index, name.size(), nullptr, &variable.length, &variable.type, name.data());
    variable.location = locate(name_, name.data());
    variable.name = name.data();
    if (variable.name.ends_with("[0]")) variable.name.resize(variable.name.size() - 3);
    if (variable.location >= 0 && !variable.name.starts_with("coinop_")) found.push_back(std::move(variable));
  }
  return found;
}

}  // namespace coinop
