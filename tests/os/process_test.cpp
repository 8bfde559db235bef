#include "os/process.hpp"

#include <system_error>

#include "files/disk.hpp"
#include "os/runtime.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

struct Finished {
  std::string output;
  os::ExitStatus status;
};

Finished finish(os::Process& process, const std::function<bool()>& should_kill = {}) {
  Finished finished;
  finished.status = process.wait([&](std::string_view more) { finished.output += more; }, should_kill);
  return finished;
}

TEST(Process, GetsItsArgumentsAsTheyAreAndItsVariablesOverTheInheritedOnes) {
  std::vector<std::string> command{TEST_CHILD, "echo"};
  std::string expected;
  for (const char* argument : {"it's $a b", "", R"(say "hi")", R"(C:\a b\)", R"(\\"\)", "%PATH% & ^ *", "Игра 游戏"}) {
    command.emplace_back(argument);
    expected += "[" + command.back() + "]";
  }
  os::Process process({.command = command, .variables = {{"HOME", "Zoë の"}}});
  const Finished finished = finish(process);
  EXPECT_EQ(finished.output, expected + "Zoë の-1oops");
  EXPECT_EQ(finished.status.code, 3);
}

TEST(Process, ReadsItsInputAndWritesSharedFiles) {
  const os::ScratchFile copy;
  const os::ScratchFile errors;
  os::Process process({.command = {TEST_CHILD, "copy", copy.path()},
                       .has_input = true,
                       .error_file = &errors,
                       .shared_files = {&copy}});
  EXPECT_TRUE(process.write(std::as_bytes(std::span(std::string_view("hello")))));
  EXPECT_EQ(finish(process).output, "");
  EXPECT_EQ(start_of_file(copy.path(), 100), "hello");
  EXPECT_EQ(start_of_file(errors.path(), 100), "oops");
}

TEST(Process, AWriteToOneThatHasEndedFailsWithoutASignal) {
  os::Process process({.command = {TEST_CHILD}, .has_input = true});
  EXPECT_FALSE(process.write(std::vector<std::byte>(64U << 20U)));
}

TEST(Process, CanBeKilledWhileItIsAwaited) {
  os::Process process({.command = {TEST_CHILD, "sleep"}});
  EXPECT_EQ(finish(process, [] { return true; }).status.signal_name, "Killed");
}

// The background loop ends when its write fails, which is once the Process has closed the pipe.
TEST(Process, IsOverThoughAProgramThatItStartedHoldsItsOutputOpen) {
  if (os::system_name() == std::string_view("Windows")) GTEST_SKIP() << "it needs a POSIX shell";
  os::Process process({.command = {"sh", "-c", "echo first; while echo more; do sleep 0.1; done &"}});
  EXPECT_THAT(finish(process).output, testing::StartsWith("first\n"));
}

TEST(Process, AMissingProgramHasItsOwnErrorCode) {
  EXPECT_THAT([] { os::Process({.command = {"coinop-no-such-program"}}); },
              testing::Throws<std::system_error>(testing::Property(
                  &std::system_error::code, std::make_error_code(std::errc::no_such_file_or_directory))));
}

}  // namespace
}  // namespace coinop
