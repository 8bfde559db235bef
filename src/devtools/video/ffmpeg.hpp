// One run of the program ffmpeg. It reads and writes only scratch files, so a file name that the user chose is never
// among its arguments, where ffmpeg could take it for an option or a URL.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "coinop/callback.hpp"
#include "os/process.hpp"

namespace coinop {

class Ffmpeg {
 public:
  // `arguments` are separated by spaces, and "@0" among them stands for the first of the files, "@1" for the second,
  // and so on. Throws an InputError if ffmpeg cannot be started.
  Ffmpeg(const std::string& arguments, std::vector<const os::ScratchFile*> files);

  // These two throw an Error with ffmpeg's own message if it has failed.
  void write(std::span<const std::byte> bytes);
  // Ends the input and waits. With "-progress pipe:1", `on_progress` is told how many frames are done.
  void finish(Callback<void(std::int64_t)> on_progress);

 private:
  [[noreturn]] void fail(const os::ExitStatus& status) const;

  os::ScratchFile errors_;
  std::unique_ptr<os::Process> process_;
};

}  // namespace coinop
