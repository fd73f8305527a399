#ifndef SINEW_PACKER_CONTROLLERS_INTERNAL_FAULTS_H_
#define SINEW_PACKER_CONTROLLERS_INTERNAL_FAULTS_H_

#include <cstddef>
#include <string>
#include <utility>

#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::controllers {

// Reports what is wrong with a definition, at the line of the value that is at fault.
class Faults {
 public:
  explicit Faults(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  void Error(const JsonValue& at, std::string cause, std::string fix) const {
    diagnostics_.Error(std::to_string(at.line), std::move(cause), std::move(fix));
  }
  // At the definition of the asset that a value refers to.
  void ErrorIn(const JsonValue& reference, std::string cause, std::string fix) const {
    diagnostics_.Error("/" + reference.string, std::move(cause), std::move(fix));
  }
  // A warning is cached and so has no line. Its cause must say which part it is about.
  void Warning(std::string cause, std::string fix) const {
    diagnostics_.Warning("", std::move(cause), std::move(fix));
  }
  bool any() const { return diagnostics_.has_errors(); }

  // Whether a list or a map has from 1 to `most` entries.
  bool CheckCount(const JsonValue& list, size_t most) const {
    const size_t count = list.children.size();
    if (count == 0) Error(list, Quoted(list.key) + " is empty", "Give it at least one entry.");
    if (count > most) {
      Error(list,
            Quoted(list.key) + " has " + Grouped(count) + " entries, and may have " + Grouped(most),
            "Share them among several controllers, and nest those.");
    }
    return count > 0 && count <= most;
  }

 private:
  Diagnostics& diagnostics_;
};

}  // namespace sinew::packer::controllers

#endif  // SINEW_PACKER_CONTROLLERS_INTERNAL_FAULTS_H_
