#include "sinew/tests/support/scratch_folder.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace sinew::testing {
namespace {

namespace fs = std::filesystem;

// Leaves the position alone, since the program that writes the file shares it.
std::string TextOf(std::FILE* file) {
  std::string text;
  char buffer[4096];
  for (ssize_t size = 0;
       (size = pread(fileno(file), buffer, sizeof(buffer), static_cast<off_t>(text.size()))) > 0;) {
    text.append(buffer, static_cast<size_t>(size));
  }
  return text;
}

std::vector<char*> PointersTo(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  return pointers;
}

}  // namespace

RunningProgram::~RunningProgram() {
  if (process_ > 0 && kill(process_, SIGKILL) == 0) waitpid(process_, nullptr, 0);
  std::fclose(out_);
  std::fclose(err_);
}

std::string RunningProgram::OutputSoFar() const { return TextOf(out_); }

ProgramResult RunningProgram::Wait() {
  int status = 0;
  if (waitpid(std::exchange(process_, 0), &status, 0) < 0) throw std::runtime_error("cannot wait");
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, TextOf(out_), TextOf(err_)};
}

ScratchFolder::ScratchFolder() {
  const char* parent = std::getenv("TEST_TMPDIR");
  path_ = (parent != nullptr ? fs::path(parent) : fs::temp_directory_path()) / "sinew-XXXXXX";
  if (mkdtemp(path_.data()) == nullptr) throw std::runtime_error("cannot make " + path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string ScratchFolder::Write(const std::string& name, const std::string& bytes) const {
  fs::create_directories(fs::path(Path(name)).parent_path());
  std::ofstream(Path(name), std::ios::binary) << bytes;
  return Path(name);
}

void ScratchFolder::Link(const std::string& name, const std::string& target) const {
  fs::create_symlink(target, Path(name));
}

std::map<std::string, std::string> ScratchFolder::Files(const std::string& folder) const {
  std::map<std::string, std::string> files;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(Path(folder), missing)) {
    if (entry.is_regular_file()) files[entry.path().filename()] = ReadWholeFile(entry.path());
  }
  return files;
}

RunningProgram ScratchFolder::Start(const std::string& program, std::vector<std::string> arguments,
                                    std::vector<std::string> environment) const {
  arguments.insert(arguments.begin(), fs::absolute(program));
  environment.push_back("XDG_CACHE_HOME=" + Path(".cache"));
  for (char** entry = environ; *entry != nullptr; ++entry) environment.emplace_back(*entry);
  const std::vector<char*> argv = PointersTo(arguments), envp = PointersTo(environment);

  std::FILE* out = std::tmpfile();
  std::FILE* err = std::tmpfile();
  const pid_t child = out != nullptr && err != nullptr ? fork() : -1;
  if (child == 0) {
    dup2(fileno(out), STDOUT_FILENO);
    dup2(fileno(err), STDERR_FILENO);
    if (chdir(path_.c_str()) == 0) execve(argv[0], argv.data(), envp.data());
    _exit(127);
  }
  if (child < 0) throw std::runtime_error("cannot run " + program);
  return {child, out, err};
}

std::string ReadWholeFile(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

}  // namespace sinew::testing
