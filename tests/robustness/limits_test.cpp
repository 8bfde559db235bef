// Files past a limit are refused without first being taken into memory.
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "files/file_tree.hpp"
#include "maps/map_folder.hpp"
#include "robustness/zips.hpp"

namespace coinop {
namespace {

// AddressSanitizer cannot run under a limit, so there only the refusals are checked.
void cap_memory([[maybe_unused]] rlim_t more_bytes) {
#ifndef __SANITIZE_ADDRESS__
  rlim_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  const rlim_t bytes = pages * getpagesize() + more_bytes;
  const rlimit limit{bytes, bytes};
  if (setrlimit(RLIMIT_AS, &limit) != 0) std::abort();
#endif
}

class UnderAMemoryCap : public MapTest {
 protected:
  // In a process of its own, which has 256 MiB to spare.
  void expect_refusal(const std::function<void()>& action, const std::string& cause) const {
    const auto attempt = [&] {
      cap_memory(rlim_t{256} << 20U);
      std::fputs(failure(action).c_str(), stderr);
      std::_Exit(0);
    };
    EXPECT_EXIT(attempt(), testing::ExitedWithCode(0),
                testing::AllOf(testing::StartsWith("input: "), HasSubstr(cause)));
  }
  void expect_data_refusal(std::string_view text, const std::string& cause) const {
    folder.write("data.json", text);
    expect_refusal([&] { Assets(folder.path()).data("data.json"); }, cause);
  }
  void expect_map_refusal(std::string_view text, const std::string& cause) const {
    expect_refusal([&] { open(text); }, cause);
  }
  void expect_zip_refusal(const std::vector<std::pair<std::string, std::string>>& files,
                          const std::string& cause) const {
    const std::string path = folder.write("game.zip", zip_of(files));
    expect_refusal([&] { Folder{path}; }, cause);
  }
  // It takes no room on the disk.
  std::string hollow_file(const std::string& name, std::uintmax_t bytes) const {
    std::filesystem::resize_file(folder.write(name, ""), bytes);
    return folder.path(name);
  }
};

TEST_F(UnderAMemoryCap, LargeFilesAreRefusedUnread) {
  const std::string path = hollow_file("large", 500U << 20U);
  expect_refusal([&] { Assets(folder.path()).data("large"); }, "large: larger than 16 MiB");
  expect_refusal([&] { TileMap::open(path); }, "large: larger than 16 MiB");
  Assets assets(folder.path());
  expect_refusal([&] { TileMap::load(assets, "large"); }, "large: larger than 16 MiB");
  hollow_file("larger", std::uintmax_t{5} << 30U);
  expect_refusal([&] { assets.image("larger"); }, "larger: larger than 512 MiB");
  expect_refusal([&] { Folder(folder.path("larger")); }, "larger: larger than 4 GiB");
}

TEST_F(UnderAMemoryCap, DeepOrDenseDataIsRefused) {
  expect_data_refusal(std::string(Data::max_bytes, '['), "data.json:1: nested more than 64 deep");
  expect_data_refusal(repeated(R"({"a":)", 1'000'000), "data.json:1: nested more than 64 deep");
  expect_data_refusal("[" + repeated("0,", Data::max_values) + "0]", "data.json: holds more than 2097152 values");
}

TEST_F(UnderAMemoryCap, DeepOrDenseMapsAreRefused) {
  const std::string too_many = "map: holds more than 1048576 elements and attributes";
  expect_map_refusal(tmx_map(repeated("<group>", 500'000) + repeated("</group>", 500'000)), "nested more than 64 deep");
  expect_map_refusal(tmx_map("<objectgroup>" + repeated("<object/>", 1'500'000) + "</objectgroup>"), too_many);
  expect_map_refusal(
      tmx_map("<objectgroup><object><polygon points='" + repeated("0,0 ", 1'000'000) + "'/></object></objectgroup>"),
      too_many);
  expect_map_refusal(tmx_map(R"(<layer width="1000000" height="1000000"/>)"), "past its limit of 8388608");
}

TEST_F(UnderAMemoryCap, DeepOrCrowdedZipsAreRefused) {
  expect_zip_refusal({{repeated("a/", 30'000) + "main.lua", ""}}, "is nested more than 64 deep");
  expect_zip_refusal({{std::string(1025, 'a'), ""}}, "is longer than 1024 bytes");
  std::vector<std::pair<std::string, std::string>> files(100'001);
  for (int index = 0; auto& file : files) file.first = std::to_string(index++);
  expect_zip_refusal(files, "game.zip: holds more than 100000 files");
  files.resize(2000);
  for (auto& file : files) file.first += repeated("/a", 60);
  expect_zip_refusal(files, "game.zip: holds more than 100000 folders");
}

TEST_F(UnderAMemoryCap, AZipWithADamagedIndexIsRefused) {
  constexpr std::size_t extra_length = 30;
  std::string zip = zip_of({{"a.txt", "text"}});
  zip[zip.find("PK\1\2") + extra_length] = 99;
  expect_refusal([&] { Folder(folder.write("game.zip", zip)); }, "game.zip: not a folder or a readable zip");
}

TEST_F(UnderAMemoryCap, AZipAfterAProgramIsCheckedLikeAnyOther) {
  const std::string program = "MZ" + std::string(100'000, ' ');
  const auto fused = [&](const std::string& zip) { return Folder(folder.write("fused.exe", program + zip)); };
  folder.write("a.txt", "some text");
  ASSERT_EQ(folder.run("zip -q0 plain.zip a.txt && zip -q0 -fz zip64.zip a.txt").status, 0);
  for (const std::string& zip : {folder.read("plain.zip"), folder.read("zip64.zip")}) {
    EXPECT_EQ(fused(zip).read("a.txt"), "some text");
    EXPECT_EQ(FileTree("in memory", program + zip).read("a.txt", "a.txt"), "some text");
    expect_refusal([&] { fused(replaced(zip, "some", "same")).read("a.txt"); }, "does not match the zip's checksum");
  }
  expect_refusal([&] { fused(zip_of({{repeated("a/", 30'000) + "main.lua", ""}})); }, "is nested more than 64 deep");
}

TEST_F(UnderAMemoryCap, AZipWhoseIndexIsInAnotherOrderIsRead) {
  std::string zip = zip_of({{"a.txt", "first"}, {"./b.txt", "second"}});
  const auto place = [&zip](std::size_t at) { return zip.begin() + static_cast<std::ptrdiff_t>(at); };
  std::rotate(place(zip.find("PK\1\2")), place(zip.rfind("PK\1\2")), place(zip.rfind("PK\5\6")));
  const Folder files(folder.write("game.zip", zip));
  EXPECT_EQ(files.read("a.txt"), "first");
  EXPECT_EQ(files.read("b.txt"), "second");
}

TEST_F(UnderAMemoryCap, ALargeFileInAZipIsRefusedByItsStatedSize) {
  std::string zip = zip_of({{"bomb", std::string(1000, ' ')}});
  const std::string size("\xE8\x03\0\0", 4);
  const std::string path = folder.write("game.zip", replaced(zip, size, std::string("\0\0\0\x1F", 4)));
  expect_refusal([&] { Assets(path).data("bomb"); }, "bomb: larger than 16 MiB");
  folder.write("game.zip", replaced(zip, size, std::string("\0\0\0\x7F", 4)));
  expect_refusal([&] { Folder(path).read("bomb"); }, "bomb: larger than 512 MiB");
}

}  // namespace
}  // namespace coinop
