#ifndef SINEW_PACKER_PIPELINE_TASK_H_
#define SINEW_PACKER_PIPELINE_TASK_H_

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "sinew/packer/pipeline/object.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/digest.h"

namespace sinew::packer {

// Takes a path from the folder of the task's `file`. Gives nothing if that can't be read.
using ReadSideFile = std::function<std::optional<std::string>(const std::string& path)>;

// What to ask that for a file of one of Task::sources: a side file, or with no `path` its own.
inline std::string FileOfSource(const std::string& source, const std::string& path = "") {
  return source + '\0' + path;
}

// How to make one object.
struct Task {
  std::string name;                            // Tells it from the project's other tasks.
  std::string file;                            // What messages are about.
  std::string input;                           // The file whose bytes `compile` takes, if any.
  std::map<std::string, std::string> sources;  // The files of others that it reads, by their paths.
  // No link may lead a side file out of this folder, if it is set.
  std::optional<std::string_view> root;
  // Stands for all that decides the object, but for the tool, the input and the side files.
  Digest recipe;
  bool is_worth_caching = true;

  std::function<std::optional<Object>(std::string_view input, const ReadSideFile&, Diagnostics&)>
      compile;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_TASK_H_
