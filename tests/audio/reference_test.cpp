// Holds the mixer to what OpenAL Soft was measured to play, since that is what LÖVE games were balanced on.
#include <fstream>
#include <map>
#include <sstream>

#include "audio/reference/scenes.hpp"
#include "support/support.hpp"

namespace coinop::reference {
namespace {

struct Group {
  std::string name;
  double tolerance;  // in cents for pitch and Doppler, and otherwise in decibels

  friend void PrintTo(const Group& group, std::ostream* out) { *out << group.name; }
};

// The figures of each scene in a group, by the scene's full name.
std::map<std::string, Figures> figures_of_openal(const std::string& group) {
  std::map<std::string, Figures> all;
  std::ifstream file(SOURCE_DIR "/tests/audio/reference/openal.txt");
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with(group + " ")) continue;
    const std::size_t end_of_name = line.find(' ', group.size() + 1);
    std::istringstream numbers(line.substr(end_of_name));
    for (double number = 0; numbers >> number;) all[line.substr(0, end_of_name)].push_back(number);
  }
  return all;
}

class LikeOpenAl : public testing::TestWithParam<Group> {};

TEST_P(LikeOpenAl, In) {
  std::map<std::string, Figures> expected = figures_of_openal(GetParam().name);
  ASSERT_FALSE(expected.empty());
  for (const Scene& scene : scenes()) {
    if (!scene.name.starts_with(GetParam().name + " ")) continue;
    EXPECT_THAT(scene.measure(record(scene.take)),
                testing::Pointwise(testing::DoubleNear(GetParam().tolerance), expected[scene.name]))
        << scene.name;
    expected.erase(scene.name);
  }
  EXPECT_THAT(expected, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(
    Mixer, LikeOpenAl,
    testing::ValuesIn(std::vector<Group>{
        {"level", 0.02},         {"pan", 0.02},        {"channels", 0.02},    {"position", 0.02},
        {"distance", 0.02},      {"cone", 0.02},       {"air", 0.02},         {"pitch", 0.15},
        {"doppler", 0.3},        {"filter", 0.02},     {"chorus", 0.02},      {"flanger", 0.02},
        {"ringmodulator", 0.02}, {"compressor", 0.02}, {"distortion", 0.2},   {"equalizer", 0.02},
        {"echo", 0.4},           {"reverb", 1.4},      {"reverb_decay", 3.1}, {"tiny_room_decay", 4.4}}));

}  // namespace
}  // namespace coinop::reference
