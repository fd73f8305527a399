// What the examples share: loading, memory for a pose, and checks that end the program.

#ifndef SINEW_EXAMPLES_FEATURES_EXAMPLE_H_
#define SINEW_EXAMPLES_FEATURES_EXAMPLE_H_

#include <cstdint>
#include <vector>

#include "sinew/animation/assets/skeleton.h"
#include "sinew/animation/pose.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/ticks.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"

inline constexpr sinew::Ticks kFrame = sinew::kTicksPerSecond / 60;
inline constexpr float kDegree = sinew::kPi / 180;

void Check(sinew::Status status);
void Check(bool holds, const char* claim);
void CheckNear(double actual, double expected, double tolerance, const char* what);
void CheckNear(sinew::Float3 actual, sinew::Float3 expected, double tolerance, const char* what);
// To a hundredth of a millimetre.
void CheckSamePose(sinew::Span<const sinew::Matrix> a, sinew::Span<const sinew::Matrix> b);

class Assets {
 public:
  // Loads all of the packed folder that the command line names.
  Assets(int argc, char** argv);
  // Loads a partition in memory, which must outlive this.
  explicit Assets(sinew::Span<const uint8_t> partition);

  template <typename T>
  const T& Get(const char* path) const {
    const T* asset = loader_.Find<T>(sinew::HashName(path));
    if (asset == nullptr) Check({sinew::StatusCode::kNotFound, path});
    return *asset;
  }
  const sinew::Loader& loader() const { return loader_; }

 private:
  Assets();

  sinew::TypeRegistry types_;
  sinew::Loader loader_{sinew::DefaultAllocator(), types_};
};

// A Pose is only a view. This one brings its memory with it.
class PoseBuffer : private std::vector<sinew::PoseStorage>, public sinew::Pose {
 public:
  explicit PoseBuffer(const sinew::Skeleton& skeleton)
      : vector(skeleton.pose_shape().storage_size()),
        Pose(skeleton.pose_shape(), {data(), size()}) {}
  PoseBuffer(const PoseBuffer&) = delete;
  PoseBuffer& operator=(const PoseBuffer&) = delete;
};

#endif  // SINEW_EXAMPLES_FEATURES_EXAMPLE_H_
