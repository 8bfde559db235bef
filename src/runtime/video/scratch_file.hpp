#pragma once

#include <string>

namespace coinop {

// Closes a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  ~Descriptor() { reset(); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  int number() const { return number_; }
  void reset(int number = -1);

 private:
  int number_;
};

// A temporary file with no name, so that nothing is left of it however the process ends.
class ScratchFile {
 public:
  ScratchFile();

  int number() const { return file_.number(); }
  // How this process opens it, and a child that was given it.
  std::string path() const;
  // Makes it the content of `goal`, all at once.
  void publish(const std::string& goal) const;

 private:
  Descriptor file_;
};

}  // namespace coinop
