#ifndef SINEW_ANIMATION_ASSETS_TRANSFORMATION_H_
#define SINEW_ANIMATION_ASSETS_TRANSFORMATION_H_

namespace sinew {

namespace internal {
struct CorrectorBehavior;
}

// Anything that corrects an actor's pose after its controllers: IK, springs, an attitude.
// Loader::Find<Transformation>() finds those of every type.
class Transformation {
 public:
  static constexpr char kTypeName[] = "transformation";
  using Family = Transformation;

 protected:
  const internal::CorrectorBehavior* behavior_ = nullptr;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_ASSETS_TRANSFORMATION_H_
