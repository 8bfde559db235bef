#pragma once

#include <sys/types.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>

#include "coinop/callback.hpp"
#include "devtools/video/scratch_file.hpp"

namespace coinop {

// One run of ffmpeg. It is given only scratch files, so no name that a user chose is ever among its arguments.
class Ffmpeg {
 public:
  // `arguments` are parted by spaces. Throws an InputError if there is no ffmpeg.
  Ffmpeg(const std::string& arguments, std::initializer_list<const ScratchFile*> files);
  ~Ffmpeg();
  Ffmpeg(const Ffmpeg&) = delete;
  Ffmpeg& operator=(const Ffmpeg&) = delete;

  // These throw an Error with ffmpeg's own words if it has failed.
  void feed(std::span<const std::byte> bytes);
  // Ends its input and waits. With "-progress pipe:1", `reached` hears how many frames are done.
  void finish(Callback<void(std::int64_t)> reached);

 private:
  int wait();
  [[noreturn]] void fail(int status) const;

  ScratchFile complaints_;
  os::Descriptor socket_;  // its input and output: unlike a pipe, it can be written to without a risk of SIGPIPE
  pid_t process_ = 0;
};

}  // namespace coinop
