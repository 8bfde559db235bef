// Windows can delete a file as its last handle closes, but then only a program that allows for that can open it, and
// ffmpeg does not. So this is an ordinary file. Its handle forbids deleting it, which makes it safe for any process to
// try to delete them all: only those of a process that was killed will go.
#include "os/scratch_file.hpp"

#include <cerrno>
#include <cstring>

#include "coinop/error.hpp"
#include "os/windows/win32.hpp"

namespace coinop::os {
namespace {

constexpr std::string_view scratch_prefix = "coinop-scratch-";

void remove_abandoned_scratch_files() {
  WIN32_FIND_DATAW entry{};
  HANDLE search = FindFirstFileW(native_path(temporary_path(scratch_prefix) + "*.tmp").c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return;
  do {
    DeleteFileW(native_path(temporary_path(from_utf16(entry.cFileName))).c_str());
  } while (FindNextFileW(search, &entry) != 0);
  FindClose(search);
}

}  // namespace

ScratchFile::ScratchFile() {
  remove_abandoned_scratch_files();
  do {
    path_ = temporary_path(scratch_prefix) + random_name() + ".tmp";
    descriptor_.reset(to_descriptor(CreateFileW(native_path(path_).c_str(), GENERIC_READ,
                                                FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, CREATE_NEW, 0, nullptr)));
  } while (descriptor_.number() < 0 && errno == EEXIST);
  if (descriptor_.number() < 0) throw Error(path_ + ": cannot be made: " + std::strerror(errno));
}

ScratchFile::~ScratchFile() {
  descriptor_.reset();
  DeleteFileW(native_path(path_).c_str());
}

}  // namespace coinop::os
