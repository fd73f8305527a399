// The ways in which an edit ends early. They are thrown, and never leave the editor.

#ifndef SINEW_STUDIO_EDIT_REFUSAL_H_
#define SINEW_STUDIO_EDIT_REFUSAL_H_

#include <string>
#include <utility>
#include <vector>

#include "sinew/packer/support/json_value.h"

namespace sinew::studio {

struct Refusal {
  // A key that might get the edit through. It is tried before the user hears of it.
  struct Offer {
    std::string label;
    std::string key;
    packer::JsonValue value;
    bool is_for_all = false;  // For each edit of the same kind in the request.
  };

  std::string cause;
  std::vector<std::string> users;
  std::vector<Offer> offers;
  bool can_replace = false;  // An import would go through if it replaced a file.
};

struct NotUnderstood {
  std::string cause;
};

struct AnalysisNeeded {};

[[noreturn]] inline void Refuse(std::string cause) { throw Refusal{std::move(cause)}; }

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_REFUSAL_H_
