#include "devtools/video/ffmpeg.hpp"

#include <fmt/format.h>

#include <system_error>
#include <utility>

#include "coinop/error.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "os/runtime.hpp"

namespace coinop {
namespace {

std::string install_hint() {
  return os::system_name() == std::string_view("Windows") ? "add the folder that holds ffmpeg.exe"
                                                          : "on Debian: sudo apt install ffmpeg";
}

}  // namespace

Ffmpeg::Ffmpeg(const std::string& arguments, std::vector<const os::ScratchFile*> files) try {
  std::vector<std::string> command{"ffmpeg", "-nostdin", "-loglevel", "error", "-y"};
  for (const std::string_view word : split(arguments, " ")) {
    const auto file = word.starts_with('@') ? parse_number<std::size_t>(word.substr(1)) : std::nullopt;
    command.emplace_back(file ? files.at(*file)->path() : word);
  }
  // Ctrl+C closes the game, and ffmpeg must then still finish the video.
  process_ = std::make_unique<os::Process>(os::Process::Options{.command = std::move(command),
                                                                .has_input = true,
                                                                .error_file = &errors_,
                                                                .shared_files = std::move(files),
                                                                .ignores_ctrl_c = true});
} catch (const std::system_error& error) {
  if (error.code() == std::errc::no_such_file_or_directory)
    throw InputError("--video needs the program ffmpeg, which is not on the PATH; " + install_hint());
  throw InputError(fmt::format("--video cannot start ffmpeg: {}", error.code().message()));
}

void Ffmpeg::write(std::span<const std::byte> bytes) {
  if (!process_->write(bytes)) fail(process_->wait([](std::string_view /*output*/) {}));
}

void Ffmpeg::finish(Callback<void(std::int64_t)> on_progress) {
  constexpr std::string_view prefix = "frame=";
  std::string unread;
  const os::ExitStatus status = process_->wait([&](std::string_view output) {
    unread += output;
    for (std::size_t end = 0; (end = unread.find('\n')) != std::string::npos; unread.erase(0, end + 1)) {
      if (unread.starts_with(prefix))
        on_progress(parse_number<std::int64_t>(unread.substr(prefix.size(), end - prefix.size())).value_or(0));
    }
  });
  if (status.code != 0 || status.signal != 0) fail(status);
}

void Ffmpeg::fail(const os::ExitStatus& status) const {
  std::string message = start_of_file(errors_.path(), 2000);
  message.erase(message.find_last_not_of("\r\n") + 1);
  const std::string how = status.signal != 0 ? fmt::format("was killed by signal {}", status.signal)
                                             : fmt::format("stopped with status {}", status.code);
  throw Error(fmt::format("no video was written: ffmpeg {}{}{}", how, message.empty() ? "" : ": ", message));
}

}  // namespace coinop
