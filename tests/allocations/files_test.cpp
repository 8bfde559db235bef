#include <filesystem>

#include "allocations/tally.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

// Listing a folder allocates for each of its names, so this shows the work without timing it.
TEST(Allocations, LookingForAMissingFileDoesNotGrowWithItsFolder) {
  const TempFolder home;
  const auto cost_among = [&](int files) {
    const std::string name = "of " + std::to_string(files) + " files";
    for (int file = 0; file < files; ++file) home.write(name + "/a file with the number " + std::to_string(file), "");
    std::filesystem::last_write_time(home.path(name),
                                     std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
    const Folder folder(home.path(name));
    EXPECT_FALSE(folder.contains("first"));
    return tally_allocations([&] { EXPECT_FALSE(folder.contains("second")); }).framework;
  };
  EXPECT_EQ(cost_among(900), cost_among(100));
}

}  // namespace
}  // namespace coinop
