#include "sinew/tests/support/scratch_folder.h"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace sinew::testing {
namespace {

namespace fs = std::filesystem;

std::string Drain(std::FILE* file) {
  std::string text;
  if (std::fseek(file, 0, SEEK_SET) != 0) throw std::runtime_error("cannot read what it printed");
  for (int c = 0; (c = std::fgetc(file)) != EOF;) text += static_cast<char>(c);
  std::fclose(file);
  return text;
}

}  // namespace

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

ProgramResult ScratchFolder::Run(const std::string& program,
                                 std::vector<std::string> arguments) const {
  std::string absolute = fs::absolute(program);
  std::vector<char*> argv = {absolute.data()};
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);

  std::FILE* out = std::tmpfile();
  std::FILE* err = std::tmpfile();
  const pid_t child = out != nullptr && err != nullptr ? fork() : -1;
  if (child == 0) {
    dup2(fileno(out), STDOUT_FILENO);
    dup2(fileno(err), STDERR_FILENO);
    if (chdir(path_.c_str()) == 0) execv(argv[0], argv.data());
    _exit(127);
  }
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0) {
    throw std::runtime_error("cannot run " + program);
  }
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, Drain(out), Drain(err)};
}

std::string ReadWholeFile(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

}  // namespace sinew::testing
