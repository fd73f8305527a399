#ifndef SINEW_STUDIO_EDIT_TRIAL_H_
#define SINEW_STUDIO_EDIT_TRIAL_H_

#include <memory>
#include <variant>
#include <vector>

#include "sinew/studio/edit/draft.h"
#include "sinew/studio/edit/json.h"
#include "sinew/studio/edit/outcome.h"
#include "sinew/studio/edit/working_copy.h"

namespace sinew::studio {

// Gives the draft that the edits make, or else their refusal, with each fix that would be accepted.
std::variant<std::unique_ptr<Draft>, Outcome> Try(const std::vector<json::Value>& edits,
                                                  const WorkingCopy& working_copy,
                                                  const Analysis& analysis);

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_TRIAL_H_
