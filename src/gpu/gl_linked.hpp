#pragma once

#include <epoxy/gl.h>

#include <optional>
#include <string>
#include <vector>

namespace coinop {

// A vertex stage and a fragment stage, compiled and linked. Unless that fails, it is left in use.
class GlLinked {
 public:
  struct Report {
    GLenum stage = GL_NONE;  // none for the linking
    std::string log;
  };
  struct Variable {
    std::string name;
    GLint location = 0;
    GLenum type = 0;
    GLint length = 1;  // of an array
  };

  GlLinked(const std::string& vertex, const std::string& fragment);
  ~GlLinked() { glDeleteProgram(name_); }
  GlLinked(const GlLinked&) = delete;
  GlLinked& operator=(const GlLinked&) = delete;

  void use() const { glUseProgram(name_); }
  GLint location(const char* uniform) const { return glGetUniformLocation(name_, uniform); }
  // Those that it uses, without Coinop's own.
  std::vector<Variable> uniforms() const {
    return variables(GL_ACTIVE_UNIFORMS, glGetActiveUniform, glGetUniformLocation);
  }
  std::vector<Variable> attributes() const {
    return variables(GL_ACTIVE_ATTRIBUTES, glGetActiveAttrib, glGetAttribLocation);
  }

  std::optional<Report> failure;
  std::vector<Report> warnings;

 private:
  bool attach(GLenum stage, const std::string& code);
  std::vector<Variable> variables(GLenum kind, PFNGLGETACTIVEUNIFORMPROC describe,
                                  PFNGLGETUNIFORMLOCATIONPROC locate) const;

  GLuint name_ = glCreateProgram();
};

}  // namespace coinop
