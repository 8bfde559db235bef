#include "os/process.hpp"

#include <csignal>
#include <system_error>

#include "files/disk.hpp"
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

TEST(Process, GetsItsArgumentsUnquotedAndItsVariablesOverTheInheritedOnes) {
  os::Process process({.command = {"sh", "-c", R"(echo "$1" $HOME; cat; echo oops >&2; exit 3)", "sh", "it's $a b"},
                       .variables = {{"HOME", "elsewhere"}}});
  const Finished finished = finish(process);
  EXPECT_EQ(finished.output, "it's $a b elsewhere\noops\n");
  EXPECT_EQ(finished.status.code, 3);
}

TEST(Process, ReadsItsInputAndWritesSharedFiles) {
  const os::ScratchFile copy;
  const os::ScratchFile errors;
  os::Process process({.command = {"sh", "-c", "cat >$1; echo oops >&2", "sh", copy.path()},
                       .has_input = true,
                       .error_file = &errors,
                       .shared_files = {&copy}});
  EXPECT_TRUE(process.write(std::as_bytes(std::span(std::string_view("hello")))));
  EXPECT_EQ(finish(process).output, "");
  EXPECT_EQ(start_of_file(copy.path(), 100), "hello");
  EXPECT_EQ(start_of_file(errors.path(), 100), "oops\n");
}

TEST(Process, AWriteToOneThatHasEndedFailsWithoutASignal) {
  os::Process process({.command = {"true"}, .has_input = true});
  EXPECT_FALSE(process.write(std::vector<std::byte>(64U << 20U)));
}

TEST(Process, CanBeKilledWhileItIsAwaited) {
  os::Process process({.command = {"sleep", "1000"}});
  EXPECT_EQ(finish(process, [] { return true; }).status.signal, SIGKILL);
}

// The background loop ends when its write fails, which is once the Process has closed the pipe.
TEST(Process, IsOverThoughAProgramThatItStartedHoldsItsOutputOpen) {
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
