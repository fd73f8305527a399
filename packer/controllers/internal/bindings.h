#ifndef SINEW_PACKER_CONTROLLERS_INTERNAL_BINDINGS_H_
#define SINEW_PACKER_CONTROLLERS_INTERNAL_BINDINGS_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "sinew/animation/actors/internal/scene.h"
#include "sinew/packer/controllers/internal/summary.h"
#include "sinew/packer/modules/field.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"

// What sets the parameters of a scene's actors.
namespace sinew::packer::controllers {

// The actors that bindings can name.
struct Cast {
  struct Member {
    const JsonValue* entry;
    std::string name;
    Summary controller;  // With the events of its clip set, and its transformations' parameters.
    // Those that its transformations read as vectors, and those of them that are targets.
    Names vectors, targets;
  };

  std::vector<Member> members;
  std::map<std::string, size_t> indices;  // By name.
};

// Those of all the actors, one after another.
struct CueTables {
  std::vector<sinew::internal::Scene::Cue> cues;
  std::vector<sinew::internal::Condition> conditions;
  Names parameters;
};

Field StartParametersField();
Field BindingsField();

// Adds the cues of one actor's `parameters` and `bindings`, and returns how many.
uint64_t AddCues(const Cast& cast, size_t actor, CueTables& tables, Diagnostics& diagnostics);

}  // namespace sinew::packer::controllers

#endif  // SINEW_PACKER_CONTROLLERS_INTERNAL_BINDINGS_H_
