#include "support/support.hpp"

#include <filesystem>
#include <fstream>

#include "files/disk.hpp"

namespace coinop {

void PrintTo(Vec2 vector, std::ostream* out) { *out << "(" << vector.x << ", " << vector.y << ")"; }

void PrintTo(const Rect& rect, std::ostream* out) {
  *out << rect.x << ", " << rect.y << ": " << rect.width << " by " << rect.height;
}

void PrintTo(Color color, std::ostream* out) {
  *out << "rgba " << +color.r << " " << +color.g << " " << +color.b << " " << +color.a;
}

void PrintTo(Button button, std::ostream* out) { *out << button.name(); }

testing::Matcher<Vec2> near(Vec2 expected, float tolerance) {
  return testing::FieldsAre(testing::FloatNear(expected.x, tolerance), testing::FloatNear(expected.y, tolerance));
}

std::string failure(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return std::string("input: ") + error.what();
  } catch (const Error& error) {
    return std::string("error: ") + error.what();
  }
  return "no failure";
}

std::string warnings(const std::function<void()>& action) {
  testing::internal::CaptureStderr();
  action();
  std::string text = testing::internal::GetCapturedStderr();
  // On Windows, GoogleTest captures into a text file.
  std::erase(text, '\r');
  return text;
}

std::string TempFolder::path(const std::string& name) const {
  return name.empty() ? folder_.path() : folder_.path(name);
}

std::string TempFolder::write(const std::string& name, std::string_view bytes) const {
  create_directories(std::filesystem::path(path(name)).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string TempFolder::read(const std::string& name) const { return read_file(path(name), 1U << 30U); }

std::vector<std::string> TempFolder::list(const std::string& folder) const {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(path(folder)))
    names.push_back(entry.path().filename().string());
  std::ranges::sort(names);
  return names;
}

}  // namespace coinop
