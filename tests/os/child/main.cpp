// A child for the tests of os::Process, since Windows has no `sh`. Its first argument says what it does. Under the
// name ffmpeg.exe, it also stands in for that program.
#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace {

// Copies the first input to the last output, so that an MP4 holds the raw frames.
void stand_in_for_ffmpeg(const std::vector<std::string>& words) {
  const std::string input = *std::next(std::ranges::find(words, "-i"));
  std::ofstream output(words.back(), std::ios::binary);
  output << (input == "pipe:0" ? std::cin.rdbuf() : std::ifstream(input, std::ios::binary).rdbuf());
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view task = argc > 1 ? argv[1] : "";
  if (task == "echo") {
    for (int index = 2; index < argc; ++index) std::cout << "[" << argv[index] << "]";
    const char* home = std::getenv("HOME");
    std::cout << (home == nullptr ? "" : home) << std::cin.get() << std::flush;
    std::cerr << "oops";
    return 3;
  }
  if (task == "copy") {
    std::ofstream(argv[2], std::ios::binary) << std::cin.rdbuf();
    std::cerr << "oops";
  }
  if (task == "-nostdin") stand_in_for_ffmpeg({argv, argv + argc});
  if (task == "sleep") std::this_thread::sleep_for(std::chrono::minutes(10));
  return 0;
}
