// What all tests share.
#pragma once

#include <coinop/coinop.hpp>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <ostream>
#include <string>

#include "files/temporary_folder.hpp"

namespace coinop {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

void PrintTo(Vec2 vector, std::ostream* out);
void PrintTo(const Rect& rect, std::ostream* out);
void PrintTo(Color color, std::ostream* out);
void PrintTo(Button button, std::ostream* out);

testing::Matcher<Vec2> near(Vec2 expected, float tolerance = 1e-3F);

// "input: " or "error: ", by its kind, then the message of what `action` throws.
std::string failure(const std::function<void()>& action);
// What `action` writes to standard error.
std::string warnings(const std::function<void()>& action);

// Throws, and so fails the test, where `*` would be undefined.
template <class T>
T must(const std::optional<T>& value) {
  if (!value) throw std::logic_error("expected a value");
  return *value;
}

class TempFolder {
 public:
  std::string path(const std::string& name = "") const;
  // Makes its folders too, and returns its path.
  std::string write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;
  std::vector<std::string> list(const std::string& folder = "") const;

  struct Outcome {
    int status = 0;
    std::string out;
    std::string errors;
  };
  // Runs a shell command here, with no display, no sound device and this folder as its home.
  Outcome run(const std::string& command) const;

 private:
  TemporaryFolder folder_;
};

}  // namespace coinop
