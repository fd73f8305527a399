#ifndef SINEW_PACKER_CONTROLLERS_INTERNAL_SUMMARY_H_
#define SINEW_PACKER_CONTROLLERS_INTERNAL_SUMMARY_H_

#include <cstdint>
#include <set>
#include <string>

#include "sinew/packer/link/notes.h"
#include "sinew/packer/modules/module.h"
#include "sinew/packer/support/json_value.h"

namespace sinew::packer::controllers {

using Names = std::set<std::string>;

// What those above a controller know of it and all below it. It travels as Notes::exports, where a
// clip, a mask or a body gives the part that it has.
struct Summary {
  static Summary Of(const Definition& definition, const JsonValue& path);
  Exports ToExports() const;

  bool HasOtherChannelsThan(const Summary& other) const {
    return !channels.empty() && !other.channels.empty() && channels != other.channels;
  }

  std::string channels;  // Their hash. Empty for what fits any, as a bare slot does.
  Names events;
  Names windows;     // The events that have a duration.
  Names parameters;  // Those whose values are read.
  Names triggers;

  bool is_additive = false;
  bool moves = false;       // It has a velocity that locomotion can fit.
  bool loops = false;       // So that velocity lasts.
  bool is_endless = false;  // A pass of it never ends, whatever the parameters.
  bool switches = false;    // It, or one below it, goes from child to child.
  bool has_slot = false;    // So it may fire any event.

  uint64_t nodes = 1, depth = 1;
};

inline constexpr char kHowToShareChannels[] =
    "Use assets of one skeleton, or bind the other source to it with \"import\": {\"channels\": "
    "...}.";

}  // namespace sinew::packer::controllers

#endif  // SINEW_PACKER_CONTROLLERS_INTERNAL_SUMMARY_H_
