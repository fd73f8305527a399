#ifndef SINEW_TESTS_ANIMATION_ACTORS_WALKER_H_
#define SINEW_TESTS_ANIMATION_ACTORS_WALKER_H_

#include <functional>
#include <string>

namespace sinew::testing {

// A made-up humanoid, in a T-pose and in Mixamo's names. Its feet stay flat and its shins upright.
struct Walker {
  static constexpr double kToes = 0.03, kAnkle = 0.08;  // Their heights when it stands.

  struct Moment {
    double soles = 0;   // Their height.
    double crouch = 0;  // How far the thighs are from upright, in degrees.
  };

  // With 32 frames a second.
  std::string Bvh(double seconds, const std::function<Moment(double)>& at) const;

  double thigh = 0.45, shin = 0.45;
  bool rests_on_ground = false;  // Else it hangs from hips at the origin, as a capture does.
};

}  // namespace sinew::testing

#endif  // SINEW_TESTS_ANIMATION_ACTORS_WALKER_H_
