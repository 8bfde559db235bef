#include "robustness/mutator.hpp"

#include <coinop/random.hpp>

#include <array>
#include <cstdlib>

namespace coinop {
namespace {

int setting(const char* name, int usual) {
  const char* given = std::getenv(name);
  return given != nullptr ? std::stoi(given) : usual;
}

void damage(std::string& bytes, const std::string& donor, Random& random) {
  static constexpr std::array numbers{
      "0",   "-1",    "1",    "255",   "65536", "2147483647", "-2147483648", "4294967295", "9223372036854775807",
      "0.5", "1e-40", "3e38", "1e999", "nan"};
  static constexpr std::array edges{'\0', '\1', '\x7F', '\x80', '\xFF'};
  const auto up_to = [&](std::size_t most) -> std::size_t { return random.integer(0, static_cast<int>(most)); };
  const std::size_t at = up_to(bytes.size());
  const std::size_t length = 1 + up_to(std::size_t{1} << up_to(6));
  const std::size_t digit = std::min(bytes.find_first_of("0123456789", at), bytes.size());
  switch (up_to(7)) {
    case 0: bytes.erase(at, up_to(3) == 0 ? std::string::npos : length); break;
    case 1: bytes.insert(at, donor.substr(up_to(donor.size()), length)); break;
    case 2: bytes.insert(at, bytes.substr(at, length)); break;
    case 3: bytes.replace(at, 1, 1, static_cast<char>(up_to(255))); break;
    case 4: bytes.replace(at, 1 + length % 4, 1 + length % 4, edges.at(up_to(edges.size() - 1))); break;
    default:
      bytes.replace(digit, bytes.find_first_not_of("0123456789.", digit) - digit,
                    numbers.at(up_to(numbers.size() - 1)));
  }
}

}  // namespace

void for_each_mutant(const std::vector<std::string>& samples, const std::function<void(const std::string&)>& use) {
  for (const std::string& sample : samples) use(sample);
  Random random(setting("FUZZ_SEED", 1));
  const auto any_sample = [&] { return samples[random.integer(0, static_cast<int>(samples.size()) - 1)]; };
  for (int left = setting("FUZZ_ROUNDS", 400); left > 0; --left) {
    std::string bytes = any_sample();
    for (int changes = 1 << random.integer(0, 2); changes > 0; --changes) damage(bytes, any_sample(), random);
    use(bytes);
  }
}

}  // namespace coinop
