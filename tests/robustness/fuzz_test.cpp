// Each reader is given damaged files. Under the sanitizers, that shows faults of memory and arithmetic too.
#include <fmt/format.h>

#include "robustness/mutator.hpp"
#include "robustness/readers.hpp"
#include "support/support.hpp"

namespace coinop {

void PrintTo(const FuzzedReader& reader, std::ostream* out) { *out << reader.name; }

namespace {

using Fuzz = testing::TestWithParam<FuzzedReader>;

INSTANTIATE_TEST_SUITE_P(, Fuzz, testing::ValuesIn(fuzzed_readers()), testing::PrintToStringParamName());

TEST_P(Fuzz, ADamagedFileIsReadOrRefused) {
  const TempFolder temp;
  const FuzzedReader& reader = GetParam();
  std::size_t tried = 0;
  for_each_mutant(reader.samples, [&](const std::string& bytes) {
    try {
      reader.read(bytes, temp.path());
    } catch (const InputError& refusal) {
      EXPECT_GE(tried, reader.samples.size()) << "a sample is refused: " << refusal.what();
    } catch (const std::exception& fault) {
      ADD_FAILURE() << fault.what() << ", for " << testing::PrintToString(bytes);
    }
    ++tried;
  });
}

// The samples are in tests/robustness/game, which reads the damaged ones.
using LuaFuzz = testing::TestWithParam<std::string>;

INSTANTIATE_TEST_SUITE_P(, LuaFuzz,
                         testing::Values("bmfont", "compressed", "dds", "encoded", "mappings", "pack", "picture",
                                         "shader", "sound", "utf8"),
                         [](const auto& each) { return each.param; });

TEST_P(LuaFuzz, ADamagedFileIsReadOrRefused) {
  const TempFolder temp;
  const std::string command = fmt::format(
      "coinop '" SOURCE_DIR "/tests/robustness/game' --headless --frames 1 --save-dir . -- {} ", GetParam());
  const TempFolder::Outcome made = temp.run(command + "samples");
  ASSERT_EQ(made.status, 0) << made.errors;
  std::vector<std::string> samples;
  for (const std::string& name : temp.list("samples")) samples.push_back(temp.read("samples/" + name));
  std::string mutants;
  int count = 0;
  for_each_mutant(samples, [&](const std::string& bytes) {
    mutants += fmt::format("{}\n{}", bytes.size(), bytes);
    ++count;
  });
  temp.write("mutants", mutants);
  const TempFolder::Outcome outcome = temp.run(command + "mutants");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(outcome.out, fmt::format("{}\n", count));
}

}  // namespace
}  // namespace coinop
