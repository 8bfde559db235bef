// A process that saves without pause is killed at random moments.
#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <filesystem>

#include "support/support.hpp"

namespace coinop {
namespace {

constexpr int kills = 200;

// Long enough to take several writes, and of another length each time.
std::string filling(int number) {
  return std::string(50'000 + number % 7 * 9'000, static_cast<char>('a' + number % 26));
}

// `save_for_ever` prints a number on a line once that save is made. Gives the last.
int last_save_before_a_kill(Random& random, const std::function<void()>& save_for_ever) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
  std::fflush(stdout);
  const pid_t saver = fork();
  if (saver < 0) throw std::runtime_error("cannot start a process");
  if (saver == 0) {
    dup2(ends[1], STDOUT_FILENO);
    std::fputs(failure(save_for_ever).c_str(), stderr);
    std::_Exit(1);
  }
  close(ends[1]);
  std::string lines;
  const auto read_letter = [&] {
    char letter = 0;
    return read(ends[0], &letter, 1) == 1 && (lines += letter, true);
  };
  while (!lines.ends_with('\n') && read_letter()) continue;
  usleep(random.integer(0, 8'000));
  kill(saver, SIGKILL);
  int status = 0;
  waitpid(saver, &status, 0);
  while (read_letter()) continue;
  close(ends[0]);
  if (!WIFSIGNALED(status) || WTERMSIG(status) != SIGKILL) throw std::runtime_error("the saver ended by itself");
  return std::stoi(lines.substr(lines.rfind('\n', lines.size() - 2) + 1));
}

TEST(Kills, LeaveEachSaveOldOrNew) {
  const TempFolder temp;
  Random random(1);
  int found = 0;
  for (int round = 0; round < kills; ++round) {
    const int last = last_save_before_a_kill(random, [&] {
      Saves saves(temp.path());
      for (int number = found + 1;; ++number) {
        saves.store("slot", 1, Data::table({{"number", number}, {"filling", filling(number)}}));
        fmt::print("{}\n", number);
        std::fflush(stdout);
      }
    });
    ASSERT_TRUE(Saves(temp.path()).load("slot", 1, [&](const Data& data, int /*version*/) {
      found = data["number"].integer();
      EXPECT_TRUE(data["filling"].text() == filling(found));
    }));
    ASSERT_THAT(found, testing::AnyOf(last, last + 1));
  }
  EXPECT_THAT(Folder(temp.path()).list(), ElementsAre("slot.json"));
}

TEST(Kills, LeaveEachLuaSaveOldOrNew) {
  const TempFolder temp;
  temp.write("game/conf.lua", "function love.conf(t) t.modules = {} end");
  temp.write("game/main.lua", R"(
    local files = love.filesystem
    for number = tonumber(arg[2]) + 1, math.huge do
      local head, filling = number .. " ", string.char(97 + number % 26):rep(50000 + number % 7 * 9000)
      assert(files.write("at once", head .. filling))
      local file = assert(files.newFile("in parts", "w"))
      assert(file:write(head) and file:write(filling) and file:close())
      io.write(number, "\n")
      io.flush()
    end)");
  Random random(2);
  int last = 0;
  for (int round = 0; round < kills; ++round) {
    last = last_save_before_a_kill(random, [&] {
      execl(BUILD_DIR "/coinop", "coinop", temp.path("game").c_str(), "--headless", "--frames", "1", "--save-dir",
            temp.path("saves").c_str(), "--", std::to_string(last).c_str(), nullptr);
    });
    for (const char* name : {"saves/at once", "saves/in parts"}) {
      const std::string save = temp.read(name);
      const auto is_number = [&](int number) { return save == fmt::format("{} {}", number, filling(number)); };
      ASSERT_TRUE(is_number(last) || is_number(last + 1)) << name << " has " << save.size() << " bytes";
    }
  }
  EXPECT_THAT(Folder(temp.path("saves")).list(), ElementsAre("at once", "in parts"));
}

TEST(Kills, LeaveNothingBehindForLong) {
  const TempFolder temp;
  const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::days(2);
  for (const char* name : {"._coinop-1-1.tmp", "notes.tmp"})
    std::filesystem::last_write_time(temp.write(name, ""), long_ago);
  temp.write("._coinop-2-1.tmp", "");
  Saves(temp.path()).store("slot", 1, 1);
  EXPECT_THAT(temp.list(), ElementsAre("._coinop-2-1.tmp", "notes.tmp", "slot.json"));
}

}  // namespace
}  // namespace coinop
