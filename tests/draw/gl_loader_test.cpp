// Loading OpenGL's functions from a driver that lacks some of them.
#include <bit>

#include "gpu/gl.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

struct FakeGlDriver {
  static inline std::string_view missing;
  static inline void* in_place_of_missing = nullptr;
  static inline const char* version = "";

  static const GLubyte* APIENTRY get_string(GLenum /*name*/) { return reinterpret_cast<const GLubyte*>(version); }
  // Loading calls no other function, so this one can stand in for them all.
  static void* find(const char* name) {
    return name == missing ? in_place_of_missing : reinterpret_cast<void*>(get_string);
  }
};

std::string gl_loading_failure(const char* version, std::string_view missing, std::intptr_t address = 0) {
  FakeGlDriver::version = version;
  FakeGlDriver::missing = missing;
  FakeGlDriver::in_place_of_missing = std::bit_cast<void*>(address);
  return failure([] { load_gl_functions(FakeGlDriver::find); });
}

TEST(GlLoader, NamesAFunctionThatTheDriverLacks) {
  for (const std::intptr_t address : {0, -1, 3})
    EXPECT_THAT(gl_loading_failure("3.1", "glFenceSync", address), HasSubstr("the graphics driver lacks glFenceSync"));
}

TEST(GlLoader, AsksOpenGlEsOnlyForWhatItHas) {
  EXPECT_EQ(gl_loading_failure("OpenGL ES 3.0", "glPolygonMode"), "no failure");
  EXPECT_THAT(gl_loading_failure("3.3", "glPolygonMode"), HasSubstr("lacks glPolygonMode"));
}

}  // namespace
}  // namespace coinop
