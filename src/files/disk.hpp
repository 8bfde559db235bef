// Files named by the user, outside any game's folder.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/descriptor.hpp"

namespace coinop {

// Throws an InputError that names the file and the cause. Pipes work too.
std::string read_file(const std::string& path, std::size_t max_bytes);

// As much of that as can be read.
std::string start_of_file(const std::string& path, std::size_t size);

// Leaves the old content or the new, whole, whenever the process or the machine stops.
void write_atomically(const std::string& path, std::string_view bytes);

// Throws an InputError unless write_atomically could write there, so that a long run does not end in vain.
void require_writable(const std::string& path);

// An open file that is written in place.
class OutputFile {
 public:
  // Creates the file, or empties it unless told to keep its content. Throws an InputError.
  explicit OutputFile(std::string path, bool keeps_content = false);

  // Unbuffered: the bytes outlive a crash of this process.
  void write_at(std::size_t offset, std::string_view bytes);
  // Now they outlive a crash of the machine too.
  void sync();
  std::size_t size() const;

 protected:
  int descriptor() const { return descriptor_.number(); }

 private:
  std::string path_;
  Descriptor descriptor_;
};

// A file that is written under a hidden name, and takes the place of another all at once or not at all. It
// keeps that file's permissions, and writes through a symbolic link.
class Replacement : public OutputFile {
 public:
  explicit Replacement(const std::string& goal);
  ~Replacement();
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;

  // Later writes change the file in place. With `syncs`, the step is safe from a crash of the machine too.
  void commit(bool syncs = true);

 private:
  struct Resolved {
    std::string goal;
  };

  explicit Replacement(const Resolved& resolved);
  Replacement(std::string goal, std::string temporary);

  std::string goal_;
  std::string temporary_;  // empty once committed
};

// $XDG_DATA_HOME, or ~/.local/share.
std::string user_data_folder();
bool is_in_user_data_folder(const std::string& path);

}  // namespace coinop
