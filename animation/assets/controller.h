#ifndef SINEW_ANIMATION_ASSETS_CONTROLLER_H_
#define SINEW_ANIMATION_ASSETS_CONTROLLER_H_

namespace sinew {

namespace internal {
struct Behavior;
}

// Anything that yields a pose over time: a clip, a blend, a state machine. An Actor plays it.
// Loader::Find<Controller>() finds those of every type.
class Controller {
 public:
  static constexpr char kTypeName[] = "controller";
  using Family = Controller;

  // Whether its poses are changes to another pose, for BlendJob::additive_layers.
  bool is_additive() const { return is_additive_; }

 protected:
  friend struct internal::Behavior;

  // Null for a clip, so that a game that only samples clips links no code to play them.
  const internal::Behavior* behavior_ = nullptr;
  bool is_additive_ = false;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_ASSETS_CONTROLLER_H_
