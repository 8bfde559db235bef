// Reads and writes whole files by their paths on disk, with errors that name the file and the cause.
//
// A file that must never be left half-written is written under a hidden name in the same folder, and then renamed over
// the old one. A rename is atomic, so a crash leaves either the old content or the new.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "os/file.hpp"

namespace coinop {

// Returns an absolute path with no symbolic links in it and no slash at its end. The file need not exist. Throws an
// InputError if the path cannot be followed.
std::string resolved_path(const std::string& path);
// Whether two paths lead to one file or folder, which exists.
bool lead_to_same_file(const std::string& a, const std::string& b);
// Whether the path itself is a symbolic link or, on Windows, a junction.
bool is_link(const std::string& path);

// Throws an InputError for a file that cannot be read or is larger than `max_bytes`. The file may be a pipe.
std::string read_file(const std::string& path, std::size_t max_bytes);
// Returns up to `size` bytes from the start of a file, or none if the file cannot be read.
std::string start_of_file(const std::string& path, std::size_t size);

// Writes in place, so a crash can leave a part of the file.
void write_file(const std::string& path, std::string_view bytes);
// Leaves the old content or the new, whole, whenever the process or the machine stops.
void write_atomically(const std::string& path, std::string_view bytes);
// Throws an InputError unless write_atomically could write there, so that a long run does not end in vain.
void require_writable(const std::string& path);

// The new content of a file, which replaces the old at `commit` and is discarded without that call. The file keeps its
// permissions, and a symbolic link is written through.
class Replacement : public os::OutputFile {
 public:
  explicit Replacement(const std::string& target);
  ~Replacement();

  // Later writes change the file in place. With `syncs`, the new content also survives a crash of the machine.
  void commit(bool syncs = true);

 private:
  struct Resolved {
    std::string target;
  };

  explicit Replacement(Resolved resolved);

  std::string target_;
  bool is_committed_ = false;
};

}  // namespace coinop
