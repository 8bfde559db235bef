// Compares an image with a stored golden image, and writes the files that show a mismatch.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <ostream>

#include "coinop/driver.hpp"
#include "coinop/error.hpp"
#include "files/disk.hpp"
#include "files/path.hpp"
#include "os/paths.hpp"

namespace coinop {
namespace {

constexpr std::size_t max_golden_bytes = 512U << 20U;

struct Mismatch {
  std::string cause;
  std::optional<Bitmap> marked{};
};

bool is_alike(Color a, Color b, int tolerance) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= tolerance;
}

Color dimmed(Color color) {
  const auto grey = static_cast<std::uint8_t>((color.r + color.g + color.b) / 9);
  return {grey, grey, grey};
}

std::optional<Mismatch> compare_pixels(const Bitmap& image, const Bitmap& golden, Tolerance tolerance) {
  const Size ours = image.size();
  const Size theirs = golden.size();
  Bitmap marked({std::max(ours.width, theirs.width), std::max(ours.height, theirs.height)}, colors::magenta);
  int different = 0;
  int left = ours.width;
  int top = ours.height;
  int right = 0;
  int bottom = 0;
  for (int y = 0; y < std::min(ours.height, theirs.height); ++y) {
    for (int x = 0; x < std::min(ours.width, theirs.width); ++x) {
      if (is_alike(image.at(x, y), golden.at(x, y), tolerance.channel)) {
        marked.at(x, y) = dimmed(image.at(x, y));
        continue;
      }
      ++different;
      left = std::min(left, x);
      top = std::min(top, y);
      right = std::max(right, x);
      bottom = y;
    }
  }
  if (ours != theirs) {
    return Mismatch{fmt::format("the picture is {} by {}, and the golden image {} by {}", ours.width, ours.height,
                                theirs.width, theirs.height),
                    std::move(marked)};
  }
  if (different <= tolerance.pixels) return std::nullopt;
  return Mismatch{fmt::format("{} of its pixels, from ({}, {}) to ({}, {}), differ by more than {}; {} may", different,
                              left, top, right, bottom, tolerance.channel, tolerance.pixels),
                  std::move(marked)};
}

std::optional<Mismatch> compare_file(const Bitmap& image, const std::string& path, Tolerance tolerance) {
  if (std::error_code unreadable; !std::filesystem::exists(path, unreadable))
    return Mismatch{"there is no golden image yet in " + parent_folder(os::absolute_path(path))};
  try {
    return compare_pixels(image, Bitmap::decode(read_file(path, max_golden_bytes), path), tolerance);
  } catch (const InputError& error) {
    return Mismatch{error.what()};
  }
}

void write_image(const std::string& path, const Bitmap& image) {
  std::error_code reported_by_the_write;
  std::filesystem::create_directories(std::filesystem::path(path).parent_path(), reported_by_the_write);
  write_atomically(path, image.png());
}

}  // namespace

std::ostream& operator<<(std::ostream& out, const Likeness& likeness) {
  if (likeness) return out << "it matches the golden image";
  return out << likeness.difference << "\n  If the actual picture is right, run again with UPDATE_GOLDEN=1.";
}

bool is_updating_golden() {
  const char* setting = std::getenv("UPDATE_GOLDEN");
  return setting != nullptr && std::string_view(setting) == "1";
}

Likeness compare_golden(const Bitmap& image, const std::string& path, Tolerance tolerance, bool update) {
  const std::string actual_path = std::filesystem::path(path).replace_extension(".actual.png").string();
  const std::string diff_path = std::filesystem::path(path).replace_extension(".diff.png").string();
  std::error_code missing;
  std::filesystem::remove(actual_path, missing);
  std::filesystem::remove(diff_path, missing);

  const auto mismatch = compare_file(image, path, tolerance);
  if (!mismatch) return {.matches = true};
  if (update) {
    write_image(path, image);
    return {.matches = true, .was_written = true};
  }
  std::string text = fmt::format("{}\n  expected: {}", mismatch->cause, path);
  try {
    write_image(actual_path, image);
    text += "\n  actual:   " + actual_path;
    if (mismatch->marked) {
      write_image(diff_path, *mismatch->marked);
      text += "\n  diff:     " + diff_path;
    }
  } catch (const Error& error) {
    text += fmt::format("\n  {}", error.what());
  }
  return {.difference = text};
}

}  // namespace coinop
