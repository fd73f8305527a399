#ifndef SINEW_PACKER_HUMANOID_JOINT_NAME_H_
#define SINEW_PACKER_HUMANOID_JOINT_NAME_H_

#include <cstdint>
#include <string>
#include <string_view>

namespace sinew::packer {

enum class BodySide : uint8_t { kMiddle, kLeft, kRight };

// What a joint's name says, whatever its namespace, case, separators and numbers.
class JointName {
 public:
  explicit JointName(std::string_view name);

  // `word` is in lower case. "rig:LeftForeArm", "DEF-forearm.L.001" and "lforearm" are all the
  // left "forearm", and also the left "arm" but for the last.
  bool Is(BodySide side, std::string_view word) const;
  bool StartsWith(std::string_view word) const { return letters_.starts_with(word); }
  bool Mentions(std::string_view word) const { return letters_.find(word) != std::string::npos; }

 private:
  std::string letters_;  // Without those that tell the side.
  BodySide side_ = BodySide::kMiddle;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_HUMANOID_JOINT_NAME_H_
