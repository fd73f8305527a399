#ifndef SINEW_TESTS_SUPPORT_SCRATCH_FOLDER_H_
#define SINEW_TESTS_SUPPORT_SCRATCH_FOLDER_H_

#include <cstdio>
#include <map>
#include <string>
#include <vector>

namespace sinew::testing {

struct ProgramResult {
  int exit_code = -1;  // -1 if a signal ended it.
  std::string out;
  std::string err;
};

// A program that has been started, and is killed if it outlives this.
class RunningProgram {
 public:
  RunningProgram(int process, std::FILE* out, std::FILE* err)
      : process_(process), out_(out), err_(err) {}
  RunningProgram(const RunningProgram&) = delete;
  RunningProgram& operator=(const RunningProgram&) = delete;
  ~RunningProgram();

  std::string OutputSoFar() const;
  ProgramResult Wait();

 private:
  int process_;
  std::FILE* out_;
  std::FILE* err_;
};

// An empty folder for one test, which is deleted afterwards. Names are relative to it.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::string Path(const std::string& name) const { return path_ + "/" + name; }

  // Makes the folders on the way too. Returns the file's path.
  std::string Write(const std::string& name, const std::string& bytes) const;
  void Link(const std::string& name, const std::string& target) const;

  // The bytes of each file in a sub-folder, by name.
  std::map<std::string, std::string> Files(const std::string& folder) const;

  // Runs a program in the folder, with no shell. `program` is relative to the test's own folder.
  // Its user's cache is in the folder too. `environment` adds NAME=VALUE entries.
  RunningProgram Start(const std::string& program, std::vector<std::string> arguments,
                       std::vector<std::string> environment = {}) const;
  ProgramResult Run(const std::string& program, const std::vector<std::string>& arguments) const {
    return Start(program, arguments).Wait();
  }

 private:
  std::string path_;
};

std::string ReadWholeFile(const std::string& path);

}  // namespace sinew::testing

#endif  // SINEW_TESTS_SUPPORT_SCRATCH_FOLDER_H_
