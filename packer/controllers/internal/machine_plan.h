#ifndef SINEW_PACKER_CONTROLLERS_INTERNAL_MACHINE_PLAN_H_
#define SINEW_PACKER_CONTROLLERS_INTERNAL_MACHINE_PLAN_H_

#include <cstddef>
#include <string>
#include <vector>

#include "sinew/animation/controllers/state_machine.h"
#include "sinew/packer/controllers/internal/conditions.h"
#include "sinew/packer/controllers/internal/faults.h"
#include "sinew/packer/controllers/internal/summary.h"
#include "sinew/packer/support/json_value.h"

namespace sinew::packer::controllers {

// A state machine whose names have been resolved.
struct MachinePlan {
  struct Transition {
    const JsonValue* entry;  // One with several `from` makes a Transition of each.
    Conditions when;
    sinew::internal::StateMachine::Transition record;
  };

  std::vector<std::string> names;
  std::vector<Summary> states;
  size_t start = 0;
  std::vector<Transition> transitions;
};

// Reports transitions that can never fire, and states that nothing reaches.
void CheckFlow(const MachinePlan& plan, const Faults& faults);

// Whether no state both ends and has no transition of its own.
bool IsEndless(const MachinePlan& plan);

}  // namespace sinew::packer::controllers

#endif  // SINEW_PACKER_CONTROLLERS_INTERNAL_MACHINE_PLAN_H_
