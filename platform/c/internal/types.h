// Which C++ type each type of the C API stands for.

#ifndef SINEW_PLATFORM_C_INTERNAL_TYPES_H_
#define SINEW_PLATFORM_C_INTERNAL_TYPES_H_

#include "sinew/animation/playhead.h"
#include "sinew/animation/root_motion.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/box.h"
#include "sinew/base/math/matrix.h"
#include "sinew/platform/c/sinew.h"
#include "sinew/platform/c/sinew_actors.h"
#include "sinew/platform/c/sinew_transformations.h"

namespace sinew {

class Actor;
class Animation;
class Blueprint;
class Channels;
class Character;
class ConstPose;
class Group;
class Data;
class Mask;
class Mesh;
class Pose;
class Retargeter;
class Skeleton;
class Stage;
class Texture;
struct Input;

namespace c {

// Numbers are themselves.
template <typename T>
  requires internal::kIsArithmetic<T>
T* ToCpp(T* pointer) {
  return pointer;
}

template <typename T>
  requires internal::kIsArithmetic<T>
T* ToC(T* pointer) {
  return pointer;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define SINEW_SAME(C, Cpp)                                                  \
  inline Cpp* ToCpp(C* pointer) { return reinterpret_cast<Cpp*>(pointer); } \
  inline C* ToC(Cpp* pointer) { return reinterpret_cast<C*>(pointer); }
#define SINEW_SAME_OBJECT(C, Cpp) SINEW_SAME(C, Cpp) SINEW_SAME(const C, const Cpp)
#define SINEW_SAME_LAYOUT(C, Cpp)                                        \
  static_assert(sizeof(C) == sizeof(Cpp) && alignof(C) == alignof(Cpp)); \
  SINEW_SAME_OBJECT(C, Cpp)
// NOLINTEND(bugprone-macro-parentheses)

SINEW_SAME(const sinew_animation, const Animation)
SINEW_SAME(const sinew_channels, const Channels)
SINEW_SAME(const sinew_character, const Character)
SINEW_SAME(const sinew_group, const Group)
SINEW_SAME(const sinew_data, const Data)
SINEW_SAME(const sinew_input, const Input)
SINEW_SAME(const sinew_mask, const Mask)
SINEW_SAME(const sinew_mesh, const Mesh)
SINEW_SAME(const sinew_pose, const ConstPose)
SINEW_SAME(const sinew_retargeter, const Retargeter)
SINEW_SAME(const sinew_skeleton, const Skeleton)
SINEW_SAME(const sinew_texture, const Texture)
SINEW_SAME(sinew_pose, Pose)

// Arrays of pointers.
SINEW_SAME(const sinew_animation* const, const Animation* const)
SINEW_SAME(sinew_actor* const, Actor* const)

SINEW_SAME_OBJECT(sinew_actor, Actor)
SINEW_SAME_OBJECT(sinew_blueprint, Blueprint)
SINEW_SAME_OBJECT(sinew_stage, Stage)

SINEW_SAME_LAYOUT(sinew_box, Box)
SINEW_SAME_LAYOUT(sinew_float2, Float2)
SINEW_SAME_LAYOUT(sinew_float3, Float3)
SINEW_SAME_LAYOUT(sinew_float4, Float4)
SINEW_SAME_LAYOUT(sinew_location, Location)
SINEW_SAME_LAYOUT(sinew_matrix, Matrix)
SINEW_SAME_LAYOUT(sinew_phase, Phase)
SINEW_SAME_LAYOUT(sinew_playhead, Playhead)
SINEW_SAME_LAYOUT(sinew_root_motion, RootMotion)

#undef SINEW_SAME
#undef SINEW_SAME_OBJECT
#undef SINEW_SAME_LAYOUT

// Null if it is empty.
template <typename T>
auto ToC(Span<T> span) {
  return ToC(span.empty() ? nullptr : span.data());
}

}  // namespace c
}  // namespace sinew

#endif  // SINEW_PLATFORM_C_INTERNAL_TYPES_H_
